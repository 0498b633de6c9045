import { batch, signal } from '@preact/signals';
import { GAME_IDS } from '../../app/games';
import type { PlayIntro } from '../../app/start-play';
import { formatRoute, parseRoute, type Route } from './route';

const LONGEST_TRAIL = 20;

export interface Place {
  readonly route: Route;
  readonly intro?: PlayIntro;
}

/** Kept with each entry in the browser's history, where it survives Back and a reload. */
interface Entry {
  /** The addresses of the entries before this one. */
  readonly trail?: readonly string[];
  readonly sheet?: boolean;
  /** The play that was on show, so that a reload finds it and deals no other. */
  readonly play?: string;
  /** How a list was filtered and scrolled. */
  readonly list?: { readonly game?: string; readonly limit: number; readonly scroll: number };
}

const currentRoute = (): Route => parseRoute(location.hash, GAME_IDS);

/** Routes and sheets on the browser's history, so that Back closes a sheet before it leaves a screen. */
export class Navigation {
  readonly place = signal<Place>({ route: currentRoute() });
  readonly sheet = signal<string | undefined>(undefined);
  #closing: Promise<void> | undefined;
  #hash = location.hash;
  /** The trail of an entry pushed from here. */
  #nextTrail: readonly string[] = [];
  #hadSheet = false;

  constructor() {
    // A sheet does not survive a reload or Forward, and its empty entry would cost a press of Back.
    addEventListener('popstate', () => {
      this.#hadSheet = this.sheet.value !== undefined;
      this.sheet.value = undefined;
      if (this.entry.sheet) void this.#stepBack();
    });
    if (this.entry.sheet) void this.#stepBack();
    addEventListener('hashchange', () => {
      if (location.hash === this.#hash) return;
      // An address typed over an open sheet has the sheet's entry behind it too, so its trail cannot be counted along.
      if (history.state === null) this.remember({ trail: this.#hadSheet ? [] : this.#nextTrail });
      this.#arrive();
    });
    this.#noteAddress();
  }

  /** Differs from `place` after `rename`. */
  get address(): Route {
    return currentRoute();
  }

  get entry(): Entry {
    return (history.state as Entry | null) ?? {};
  }

  remember(change: Entry): void {
    history.replaceState({ ...this.entry, ...change }, '');
  }

  go(route: Route, intro?: PlayIntro): void {
    this.#afterSheet(() => {
      history.pushState({ trail: this.#nextTrail }, '', formatRoute(route));
      this.#arrive(intro);
    });
  }

  replace(route: Route, intro?: PlayIntro): void {
    this.#afterSheet(() => {
      history.replaceState({ trail: this.entry.trail }, '', formatRoute(route));
      this.#arrive(intro);
    });
  }

  /** Opens the present address afresh. */
  reopen(): void {
    this.place.value = { route: currentRoute() };
  }

  /** Changes the address without opening anything again. */
  rename(route: Route): void {
    history.replaceState(this.entry, '', formatRoute(route));
    this.#noteAddress();
  }

  /** Goes back to where the player came from, or to `fallback` if they came from outside. */
  back(fallback: Route): void {
    if (this.entry.trail?.length) history.back();
    else this.replace(fallback);
  }

  /** Goes to a screen above this one, and never adds to the history: back if it is on the trail, else in place. */
  up(route: Route): void {
    this.#afterSheet(() => {
      const { trail = [] } = this.entry;
      const index = trail.lastIndexOf(formatRoute(route));
      if (index < 0) this.replace(route);
      else history.go(index - trail.length);
    });
  }

  openSheet(name: string): void {
    if (this.#closing) return void this.#closing.then(() => this.openSheet(name));
    if (this.sheet.value === undefined) history.pushState({ ...this.entry, sheet: true }, '');
    this.sheet.value = name;
  }

  /** Returns a promise while the browser is still stepping back off the sheet's entry. */
  closeSheet(): Promise<void> | undefined {
    if (this.sheet.value === undefined) return this.#closing;
    this.sheet.value = undefined;
    return this.entry.sheet ? this.#stepBack() : undefined;
  }

  #stepBack(): Promise<void> {
    history.back();
    return (this.#closing = new Promise((closed) => {
      addEventListener('popstate', () => closed((this.#closing = undefined)), { once: true });
    }));
  }

  #afterSheet(act: () => void): void {
    const closing = this.closeSheet();
    if (closing) void closing.then(act);
    else act();
  }

  #noteAddress(): void {
    this.#hash = location.hash;
    this.#nextTrail = [...(this.entry.trail ?? []), formatRoute(currentRoute())].slice(-LONGEST_TRAIL);
  }

  #arrive(intro?: PlayIntro): void {
    this.#noteAddress();
    batch(() => {
      this.sheet.value = undefined;
      this.place.value = { route: currentRoute(), intro };
    });
  }
}
