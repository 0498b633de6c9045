import { expect } from '@playwright/test';
import { Hand } from './hand';
import { gameOnShow, untilCaughtUp } from './on-show';
import { translator } from './translate';

/** Runs in the page. Its listener comes after the app's. */
function changeHash(hash) {
  return new Promise((heard) => {
    const before = location.href;
    addEventListener('hashchange', () => heard(true), { once: true });
    location.hash = hash;
    if (location.href === before) heard(false);
  });
}

/** The app as a player meets it: by routes, accessible names and touches. */
export class App {
  constructor(page, hand, url) {
    this.page = page;
    this.hand = hand;
    this.url = url;

    this.status = page.getByRole('status').first();
    this.alert = page.getByRole('alert');
    this.sheet = page.getByRole('dialog');
    this.speak('en');
  }

  /** From here on, things are still asked for by their English names, and found by their names in this language. */
  speak(language) {
    const { page } = this;
    this.say = translator(language);
    const well = page.locator('.stage-host').getByRole('img', language === 'en' ? { name: /^Board/ } : {});
    this.board = page.getByRole('grid', { name: this.say('Board') }).or(well);
    this.result = page.getByRole('region', { name: this.say('Result') });
  }

  static async on(page, url) {
    return new App(page, await Hand.on(page), url);
  }

  /** Within the app, it waits until the app has heard: the screen before must not be taken for this one. */
  async goto(route) {
    if (this.page.url().split('#')[0] === this.url) {
      await this.page.evaluate(changeHash, `#/${route}`);
      await this.caughtUp();
    } else {
      await this.page.goto(`${this.url}#/${route}`);
    }
  }

  /** Comes between a move and any reading of the words around the board that does not wait by itself. */
  caughtUp() {
    return this.page.evaluate(untilCaughtUp);
  }

  /** The board's names and the readouts. */
  async onShow() {
    await this.caughtUp();
    return this.page.evaluate(gameOnShow);
  }

  /** Opens a game, at a position if one is given, and waits for its board. */
  async open(route, position) {
    await this.goto(position ? `${route}?position=${encodeURIComponent(position)}` : route);
    if (position) await this.page.waitForURL((url) => !url.hash.includes('position='));
    await this.settled();
  }

  /** Stops an installed clock, but not the frames, after which the words around a board follow a touch. */
  async pauseClockAt(time) {
    await this.page.clock.pauseAt(time);
    await this.page.evaluate(() => (window.requestAnimationFrame = window.__pwClock.builtins.requestAnimationFrame));
  }

  /** Tests run with reduced motion until they ask for this. */
  allowMotion() {
    return this.page.emulateMedia({ reducedMotion: 'no-preference' });
  }

  /** Waits until a screen is on show, with nothing still loading. */
  async idle() {
    await this.page.waitForFunction(() => document.querySelector('h1') && !document.querySelector('[aria-busy=true]'));
  }

  /** Sound, vibration and pinching are fetched after a first board shows. */
  laterPartLoaded() {
    return this.page.waitForLoadState('networkidle');
  }

  /** Waits for the layout to follow a new size of window or text. */
  twoFrames() {
    return this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  }

  async settled() {
    await this.idle();
    await expect(this.board).toBeVisible();
  }

  cell(name) {
    return this.page.locator(`[role=grid] button[aria-label^="${name},"]`);
  }

  /** Every cell's accessible name, in reading order. */
  labels() {
    return this.board.locator('button').evaluateAll((cells) => cells.map((cell) => cell.getAttribute('aria-label')));
  }

  button(name) {
    return this.page.getByRole('button', { name: this.say(name), exact: true });
  }

  /** False once a game with Hint in its bar has ended, whether the bar is still there or not. */
  async isInPlay() {
    await this.caughtUp();
    return this.page.getByRole('button', { name: this.say('Hint'), exact: true, disabled: false }).isVisible();
  }

  readout(label) {
    return this.page.locator('dt', { hasText: new RegExp(`^${label}$`, 'i') }).locator('+ dd');
  }

  /** A tap would wait for this by itself, but in longer steps. */
  async #sheetReady() {
    await this.sheet.first().waitFor();
    await this.hand.waitForGuard();
  }

  /** Taps an action in the bar, or under More if it is not there. */
  async act(name) {
    if (await this.button(name).isVisible()) return this.button(name).tap();
    await this.button('More').tap();
    await this.#sheetReady();
    await this.sheet.getByRole('button', { name: this.say(name), exact: true }).tap();
  }

  /** Goes to a game's map, free play or training, by way of its pill. */
  async takeWay(name) {
    await this.page.locator('button.pill').tap();
    await this.#sheetReady();
    await this.sheet.getByRole('button', { name: this.say(name), exact: true }).tap();
  }

  /** Opens Advanced, if the sheet has it. */
  async unfold() {
    await this.sheet.locator('input, select').first().waitFor();
    for (const fold of await this.sheet.locator('details:not([open]) > summary').all()) await fold.tap();
  }

  async #choose(label, choice) {
    const fold = this.sheet.locator('details:not([open])', { hasText: label });
    if (await fold.count()) await fold.getByText('Advanced').tap();
    const list = this.sheet.getByRole('combobox', { name: label, exact: true });
    if (typeof choice === 'boolean') await this.sheet.getByRole('switch', { name: label }).setChecked(choice);
    else if (await list.isVisible()) await list.selectOption({ label: choice });
    else await this.sheet.getByRole('group', { name: label }).getByRole('radio', { name: choice }).check();
  }

  /** Starts a new game in a mode, with deal options given as { label: choice }. */
  async pickMode(name, options = {}) {
    await this.page.getByRole('button', { name: /^Mode/ }).tap();
    const mode = this.sheet.getByRole('radio', { name, exact: true }).first();
    await this.button('Play').waitFor();
    await this.hand.waitForGuard();
    if (!(await mode.isVisible())) await this.sheet.getByText('Advanced').tap();
    await mode.check();
    for (const [label, choice] of Object.entries(options)) await this.#choose(label, choice);
    await this.sheet.getByRole('button', { name: 'Play', exact: true }).tap();
    await expect(this.sheet).toHaveCount(0);
    await this.settled();
  }

  /** Sets a game's option to a choice's label, or a switch to true or false. */
  async setOption(label, choice) {
    await this.act('Options');
    await expect(this.sheet.getByRole('heading', { name: 'Options' })).toBeVisible();
    await this.hand.waitForGuard();
    await this.#choose(label, choice);
    await this.closeSheet();
  }

  async closeSheet() {
    await this.sheet.getByRole('button', { name: this.say('Close') }).tap();
    await expect(this.sheet).toHaveCount(0);
  }

  /** Waits until every move made so far is in the database. */
  saved() {
    return expect(this.page.locator('html')).toHaveAttribute('data-saved', 'true');
  }
}
