import type { SavedPlay } from '../../core/records/saved-play';
import { formatRoute, parseRoute, type Route } from './route';
import { Signal } from '../../core/signal';
import { GAME_IDS } from '../../app/games';

/** A play handed straight to the screen that shows it. */
export interface Arrival {
  readonly open: SavedPlay;
  readonly opening?: string;
  /** The unfinished play that this one took the place of. */
  readonly setAside?: string;
  readonly notice?: string;
}

export interface Place {
  readonly route: Route;
  readonly arrival?: Arrival;
}

/** Kept with each entry in the browser's history, where it survives a reload. */
interface Entry {
  /** The address before this one. */
  readonly from?: string;
  /** The play that was on show, so that reloading a result does not deal again. */
  readonly play?: string;
  readonly sheet?: boolean;
}

const entry = (): Entry => (history.state as Entry | null) ?? {};
const currentRoute = (): Route => parseRoute(location.hash, GAME_IDS);

/** Routes and sheets on the browser's history, so that Back closes a sheet before it leaves a screen. */
export class Navigation {
  readonly place = new Signal<Place>({ route: currentRoute() });
  readonly sheet = new Signal<string | undefined>(undefined);
  #closing: Promise<void> | undefined;
  #hash = location.hash;

  constructor() {
    this.#note({ sheet: false });
    addEventListener('popstate', () => this.sheet.set(undefined));
    addEventListener('hashchange', () => {
      if (location.hash === this.#hash) return;
      if (history.state === null) this.#note({ from: formatRoute(this.place.value.route) });
      this.#arrive();
    });
  }

  /** Differs from `place` after `rename`. */
  get address(): Route {
    return currentRoute();
  }

  get shownPlay(): string | undefined {
    return entry().play;
  }

  noteShownPlay(play: string): void {
    this.#note({ play });
  }

  go(route: Route, arrival?: Arrival): void {
    this.#afterSheet(() => {
      history.pushState({ from: formatRoute(this.place.value.route) }, '', formatRoute(route));
      this.#arrive(arrival);
    });
  }

  replace(route: Route, arrival?: Arrival): void {
    this.#afterSheet(() => {
      history.replaceState({ from: entry().from }, '', formatRoute(route));
      this.#arrive(arrival);
    });
  }

  /** Opens the present address afresh. */
  reopen(): void {
    this.place.set({ route: currentRoute() });
  }

  /** Changes the address without opening anything again. */
  rename(route: Route): void {
    history.replaceState(entry(), '', formatRoute(route));
    this.#hash = location.hash;
  }

  /** Goes back to where the player came from, or to `fallback` if they came from outside. */
  back(fallback: Route): void {
    if (entry().from === undefined) this.replace(fallback);
    else history.back();
  }

  /** Goes to a screen above this one, without piling up history if that is where the player came from. */
  up(route: Route): void {
    this.#afterSheet(() => (entry().from === formatRoute(route) ? history.back() : this.go(route)));
  }

  openSheet(name: string): void {
    if (this.#closing) return void this.#closing.then(() => this.openSheet(name));
    if (this.sheet.value === undefined) history.pushState({ ...entry(), sheet: true }, '');
    this.sheet.set(name);
  }

  /** Returns a promise while the browser is still stepping back off the sheet's entry. */
  closeSheet(): Promise<void> | undefined {
    if (this.sheet.value === undefined) return this.#closing;
    this.sheet.set(undefined);
    if (!entry().sheet) return undefined;
    this.#closing = new Promise((closed) => {
      addEventListener('popstate', () => closed((this.#closing = undefined)), { once: true });
    });
    history.back();
    return this.#closing;
  }

  #afterSheet(act: () => void): void {
    const closing = this.closeSheet();
    if (closing) void closing.then(act);
    else act();
  }

  #note(change: Entry): void {
    history.replaceState({ ...entry(), ...change }, '');
  }

  #arrive(arrival?: Arrival): void {
    this.#hash = location.hash;
    this.sheet.set(undefined);
    this.place.set({ route: currentRoute(), arrival });
  }
}
