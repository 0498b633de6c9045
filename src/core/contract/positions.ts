import type { Result } from '../result';
import type { Swatch } from './game';
import type { Prefs } from './options';
import type { Setup } from './rules';

export type Tokens = readonly (readonly string[])[];

/** Exported as `positions` by the `positions.ts` of a game that opens from a typed, pasted or tapped position. */
export interface Positions<State = unknown> {
  readonly example: string;
  read(text: string, prefs: Prefs): Result<Setup>;
  write(state: State): string;
  /** Boards that the editor can begin from, as rows of tokens. */
  readonly blanks: readonly { readonly name: string; readonly rows: Tokens }[];
  /** Tokens to paint with. With none, tapping two cells swaps them. */
  readonly brushes: readonly string[];
  look(token: string): Swatch & { readonly label: string };
  /** The editor's rows as text that `read` takes. */
  join(rows: Tokens): string;
}
