import type { Point } from '../cell';
import type { Result } from '../result';
import type { Swatch } from './game';
import type { Message } from './message';
import type { Prefs } from './options';
import type { Setup } from './rules';

export type Tokens = readonly (readonly string[])[];

/** Exported as `positions` by the `positions.ts` of a game that opens from a typed, pasted or tapped position. */
export interface Positions<State = unknown> {
  readonly example: string;
  read(text: string, prefs: Prefs): Result<Setup>;
  write(state: State): string;
  /** Boards that the editor can begin from, as rows of tokens. */
  readonly blanks: readonly { readonly name: Message; readonly rows: Tokens }[];
  /** Tokens to paint with. With none, tapping two cells swaps them. */
  readonly brushes: readonly string[];
  look(token: string): Swatch & { readonly label: string };
  /** Text as the editor's rows, for any shape that can be read, even if `read` would refuse to play it. */
  split(text: string): Result<Tokens>;
  /** The inverse of `split`: the rows as text, with nothing moved or dropped. */
  join(rows: Tokens): string;
  /** The rows after a tap with a brush, where that does more than set the cell to the brush's token. */
  paint?(rows: Tokens, cell: Point, brush: string): Tokens;
}
