import { batch, signal } from '@preact/signals';
import { GAME_IDS } from '../../app/games';
import type { PlayIntro } from '../../app/plays/start-play';
import { formatRoute, parseRoute, type Route } from '../../app/route';

/** Browsers keep at least fifty entries, so these are always there to go back to. */
const LONGEST_TRAIL = 20;

export interface Place {
  readonly route: Route;
  readonly intro?: PlayIntro;
}

/** Kept with each entry in the browser's history, where it survives Back and a reload. */
interface Entry {
  /** The addresses of the entries before this one. Only a push adds to it, so an entry made from outside has none. */
  readonly trail?: readonly string[];
  readonly sheet?: boolean;
  /** Whether it was reached by a link in the coach's words, to which its arrow leads back. */
  readonly isDetour?: boolean;
  /** The play that was on show, so that a reload finds it and deals no other. */
  readonly play?: string;
  /** The game whose statistics were on show. */
  readonly game?: string;
  /** How a list was filtered and scrolled. */
  readonly list?: { readonly game?: string; readonly limit: number; readonly scroll: number };
  /** The editor's board, from before a stock one replaced it. */
  readonly draft?: string;
  /** The code of the link that led to a match. */
  readonly link?: string;
}

const currentRoute = (): Route => parseRoute(location.hash, GAME_IDS);

/**
 * Routes and sheets on the browser's history, so that Back closes a sheet before it leaves a screen. The app steps back
 * only over entries that it pushed itself, one journey at a time, so its own arrow cannot leave it.
 */
export class Navigation {
  readonly place = signal<Place>({ route: currentRoute() });
  readonly sheet = signal<string | undefined>(undefined);
  /** Set while the browser is stepping back, which it does some time after it is asked. */
  #stepping: Promise<void> | undefined;
  #hash = location.hash;

  constructor() {
    addEventListener('popstate', () => this.#follow());
    addEventListener('click', (event) => this.#openLink(event));
    this.#follow();
  }

  /** Differs from `place` after `rename`. */
  get address(): Route {
    return currentRoute();
  }

  get entry(): Entry {
    return (history.state as Entry | null) ?? {};
  }

  /** What leads back to a screen, if that is where the player has just come from. */
  backTo(route: Route): (() => void) | undefined {
    return this.#trail.at(-1) === formatRoute(route) ? () => this.up(route) : undefined;
  }

  /** A restored tab may have kept this entry and lost the others. */
  get #trail(): readonly string[] {
    const { trail = [] } = this.entry;
    return trail.length < history.length ? trail : [];
  }

  remember(change: Entry): void {
    history.replaceState({ ...this.entry, ...change }, '');
  }

  go(route: Route, intro?: PlayIntro): void {
    this.#push(route, {}, intro);
  }

  /** Goes to a screen as a detour. */
  visit(route: Route): void {
    this.#push(route, { isDetour: true });
  }

  replace(route: Route, intro?: PlayIntro): void {
    this.#leave(() => {
      history.replaceState({ trail: this.#trail }, '', formatRoute(route));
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
    this.#hash = location.hash;
  }

  /** Goes back to where the player came from, or to `fallback` if they came from outside. */
  back(fallback: Route): void {
    this.#leave(() => {
      if (this.#trail.length > 0) this.#stepBack(1);
      else this.replace(fallback);
    });
  }

  /** Goes to a screen above this one, and never adds to the history: back if it is on the trail, else in place. */
  up(route: Route): void {
    this.#leave(() => {
      const index = this.#trail.lastIndexOf(formatRoute(route));
      if (index < 0) this.replace(route);
      else this.#stepBack(this.#trail.length - index);
    });
  }

  openSheet(name: string): void {
    this.#whenStill(() => {
      if (this.sheet.value === undefined) history.pushState({ ...this.entry, sheet: true }, '');
      this.sheet.value = name;
    });
  }

  /** Returns a promise while the browser is still stepping back off the sheet's entry. */
  closeSheet(): Promise<void> | undefined {
    if (this.sheet.value !== undefined) this.#dropSheet();
    return this.#stepping;
  }

  #push(route: Route, entry: Entry, intro?: PlayIntro): void {
    this.#leave(() => {
      const trail = [...this.#trail, formatRoute(currentRoute())].slice(-LONGEST_TRAIL);
      history.pushState({ ...entry, trail }, '', formatRoute(route));
      this.#arrive(intro);
    });
  }

  /** The browser has moved: by Back, Forward, a reload or a typed address. No sheet survives that. */
  #follow(): void {
    this.#stepping = undefined;
    this.#dropSheet();
    if (location.hash !== this.#hash) this.#arrive();
  }

  #dropSheet(): void {
    this.sheet.value = undefined;
    // The closed sheet's history entry is removed, or Back would seem to do nothing once.
    if (this.entry.sheet && history.length > 1) this.#stepBack(1);
  }

  #openLink(event: MouseEvent): void {
    const address = (event.target as Element).closest('a')?.getAttribute('href');
    if (!address?.startsWith('#/') || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.go(parseRoute(address, GAME_IDS));
  }

  #stepBack(steps: number): void {
    this.#stepping = new Promise((arrived) => addEventListener('popstate', () => arrived(), { once: true }));
    history.go(-steps);
  }

  /** What was asked of a screen is dropped if that screen goes while the browser is stepping back. */
  #whenStill(act: () => void): void {
    if (!this.#stepping) return act();
    const place = this.place.peek();
    void this.#stepping.then(() => place === this.place.peek() && this.#whenStill(act));
  }

  #leave(act: () => void): void {
    void this.closeSheet();
    this.#whenStill(act);
  }

  #arrive(intro?: PlayIntro): void {
    this.#hash = location.hash;
    batch(() => {
      this.sheet.value = undefined;
      this.place.value = { route: currentRoute(), intro };
    });
  }
}
