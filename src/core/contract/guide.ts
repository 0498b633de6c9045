import type { Thumbnail } from './game';
import type { Message } from './message';
import type { Prefs } from './options';

/** The controls as the player has set them. */
export interface HelpContext {
  /** The game's options, with `hand`. */
  readonly prefs: Prefs;
  /** Words for keys named as in `Controls.keys`, by what is printed on them: "↑ or X". */
  readonly describeKeys: (keys: readonly string[]) => string;
}

export interface HelpSection {
  readonly title: Message;
  readonly text: (context: HelpContext) => string;
  /** Small boards, shown in a row with arrows between: before and after. */
  readonly pictures?: readonly Thumbnail[];
  /** Shown only where there is a keyboard. */
  readonly isForKeyboard?: boolean;
}

/** Exported as `guide` by a game's `guide.ts`, and fetched with the sheets that show it. */
export interface Guide {
  /** The move and the goal, then the one piece of strategy that matters, and only then any formula. */
  readonly help: readonly HelpSection[];
  /** For a mode in the list of modes, given `prefs.mode` and the deal options: its picture, and the variant key of its deals. */
  preview(prefs: Prefs): { readonly picture: Thumbnail; readonly variant: string };
}
