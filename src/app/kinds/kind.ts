import type { Game, Variant } from '../../core/contract/game';
import type { KindName, KindRules, PlayOf } from '../../core/records/kind-rules';
import type { Station } from '../../core/stations';
import type { App } from '../app';
import type { LivePlay } from '../live/live-play';
import type { Offer, Watcher } from '../live/watcher';
import type { PlayIntro } from '../plays/start-play';
import type { Route } from '../route';

/** What a kind adds to the result card. */
export interface Ending {
  /** The first is the one next step. */
  readonly offers: readonly Offer[];
  /** How it was graded, or what would do better. */
  readonly note?: string;
  /** Given for a win at a station. */
  readonly arrival?: {
    readonly station: Station;
    /** The most that the player's other tries there have earned. */
    readonly starsBefore: number;
  };
  /** Whether it has stamped a ticket. */
  readonly isStamped?: boolean;
  /** Whether that stamp was the ticket's last. */
  readonly isTicketFull?: boolean;
  /** Whether the deal can be handed to another player. */
  readonly canChallenge: boolean;
}

/** All that differs between kinds of play. Screens and use cases ask it, and never test a play's kind. */
export interface Kind<Name extends KindName = KindName, Screen extends Route['screen'] = Route['screen']>
  extends KindRules<Name> {
  /** Given if it has an address of its own, at which `open` finds or deals the active player's play. */
  readonly screen?: Screen;
  /** `shown` is the play that was on show there before a reload. */
  open?(app: App, route: Route & { readonly screen: Screen }, shown: string | undefined): Promise<PlayIntro>;
  /** The rules and words of its record, if those are not its game's own. */
  loadGame?(play: Pick<PlayOf<Name>, 'game' | 'occasion'>): Promise<Game>;
  /** Where a play of it is shown, if not at `#/play/ID`. */
  routeOf?(play: PlayOf<Name>): Route;
  /** Where it is on its game's line. */
  station?(play: PlayOf<Name>): Station;
  /** A word or two that tell it from an ordinary play in a list. */
  note?(play: PlayOf<Name>): string;
  /** Stands in the header in place of the mode's name. */
  title?(play: PlayOf<Name>): string;
  /** What the play is for, in a sentence under the board. */
  purpose?(play: PlayOf<Name>, variant: Variant): string | undefined;
  /** The score to aim at, in place of the player's best. */
  target?(play: PlayOf<Name>): string;
  watch?(app: App, play: PlayOf<Name>, live: LivePlay, intro: PlayIntro): Promise<Watcher>;
  /** Left out where the watcher gives its own verdict, with no card. */
  ending?(app: App, play: PlayOf<Name>, live: LivePlay): Promise<Ending>;
}
