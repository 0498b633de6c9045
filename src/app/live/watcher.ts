import type { Scene } from '../../board/view';
import type { Hint } from '../../core/contract/coach';
import type { Worded } from '../../text/coach';
import type { PlayIntro } from '../plays/start-play';
import type { Route } from '../route';
import type { StarMeter } from './star-meter';

/** Something that a player can choose to do next. A screen makes a button of it. */
export type Offer = {
  readonly label: string;
  /** Done first. */
  readonly before?: () => void;
} & (
  | { readonly go: Route }
  /** Opens in this screen's place. */
  | { readonly replace: Route }
  /** Leads back to a screen above this one. */
  | { readonly up: Route }
  /** Starts another play in this one's place. */
  | { readonly start: () => Promise<PlayIntro> }
  | { readonly run: () => void }
);

export interface Lives {
  readonly left: number;
  readonly of: number;
  readonly label: string;
  /** Stands beside them. */
  readonly note: string;
}

/** Takes the place of the mode's pill. */
export interface Heading {
  readonly goal: string;
  readonly badge: string;
  /** Given if the badge opens a sheet other than the modes: its name, and what a screen reader calls the badge. */
  readonly opens?: { readonly sheet: string; readonly of: string };
  /** Where the arrow leads, if not Home. */
  readonly up?: Route;
  readonly meter?: StarMeter;
  readonly lives?: Lives;
}

/** The panel under a judged play, which is empty until there is a `title`. */
export interface Verdict {
  readonly title?: string;
  readonly text?: string;
  /** For screen readers only. */
  readonly detail?: string;
  readonly next?: Offer;
  /** Whether it ends a run. */
  readonly isFinal?: boolean;
  readonly isLoading: boolean;
}

/** What a watcher puts around the board. */
export interface Guidance {
  readonly heading?: Heading;
  /** Shown while there is nothing to report. */
  readonly opening?: string;
  /** True for the whole of a play that has a lesson, whose words are then set large. */
  readonly hasLesson?: boolean;
  /** It outranks a hint. */
  readonly warning?: string;
  /** For screen readers only. */
  readonly spoken?: string;
  /** Above 0 while the player waits for the watcher. */
  readonly progress?: number;
  readonly offers?: readonly Offer[];
  /** True while an ending is about to be taken back, and so gets no card. */
  readonly holdsResult?: boolean;
  readonly verdict?: Verdict;
}

/** What a watcher draws on the board. A hint that the player asks for replaces its `hint`. */
export type Drawing = Partial<Pick<Scene, 'hint' | 'annotations' | 'demonstration'>>;

/** Watches over a play while it is played, as a lesson or a judge does. Nothing that it shows is help. */
export interface Watcher {
  /** It reads signals, so a screen that calls it follows its changes. */
  guidance(): Guidance;
  /** Asked for each scene. It must change nothing. */
  drawing?(): Drawing;
  /** Called after each scene, when it may act on the play. */
  onScene?(): void;
  /** Why no hint is given now, if there is a reason. */
  refuseHint?(): string | undefined;
  amendHint?(hint: Worded<Hint>, state: unknown): Promise<Worded<Hint>>;
  stop?(): void;
}
