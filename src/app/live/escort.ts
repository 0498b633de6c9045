import type { PlayIntro } from '../plays/start-play';
import type { Route } from '../route';
import type { Offer } from './watcher';

/** What a ride changes about the play screen. The play keeps its own kind, and so counts as it would anywhere. */
export interface Escort {
  /** Where the play is shown, in place of its own address. */
  readonly route: Route;
  /** For the pill, which then opens the ride's sheet. */
  readonly badge: string;
  readonly skip: Offer;
  /** The one next step after a result. */
  readonly onward: Offer;
  /** Takes another try at the same puzzle into the ride. */
  follow(intro: PlayIntro): PlayIntro;
}
