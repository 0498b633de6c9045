import type { Variant } from '../contract/game';
import type { Finish, Occasion, Summary } from './summary';

export type KindName = Occasion['kind'];

export type OccasionOf<Name extends KindName> = Occasion & { readonly kind: Name };
export type PlayOf<Name extends KindName> = Summary & { readonly occasion: OccasionOf<Name> };

/** For picking one kind's plays out of a list. */
export const isOfKind =
  <Name extends KindName>(name: Name) =>
  (play: Summary): play is PlayOf<Name> =>
    play.occasion.kind === name;

/** What a play's record needs of its kind. The kinds themselves are in `app/kinds/`. */
export interface KindRules<Name extends KindName = KindName> {
  /** Whether it is the game in progress at `#/GAME`. */
  readonly isCurrent: boolean;
  /** Whether Undo still works once it is finished. */
  readonly undoesFinish: boolean;
  /** What Restart makes of it once a move has been made. */
  readonly restartsAs: 'same' | 'practice';
  /** Whether its deal is of a mode in the game's menu, so that New game can deal another like it. */
  readonly isFromMenu: boolean;
  /** An exercise is set by the app, to teach. Help stays with each try, and it has no par, live line or records. */
  readonly isExercise: boolean;
  /** Whether the coach ends it, and not the rules. Such plays are many and short, so no list shows them. */
  readonly isJudged: boolean;
  /** Whether it is a round between two, which only its own screens can show. */
  readonly isForTwo?: boolean;
  /** Whether a better finish replaces a worse. Otherwise the first one counts. */
  keepsBestFinish(variant: Variant): boolean;
  starsFor?(variant: Variant, occasion: OccasionOf<Name>, finish: Omit<Finish, 'stars'>): number;
}
