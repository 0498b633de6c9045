import { expect } from './expect';

/** Runs in the page: whether the guard against second taps would let a touch through, here or on an open sheet. */
function isUnguarded(point) {
  const shield = document.querySelector('.tap-shield:not([hidden])');
  if (!shield) return true;
  if (document.querySelector('dialog[open]')) return false;
  return !point || document.elementFromPoint(point.x, point.y) !== shield;
}

/** Real touch events, through the DevTools protocol. A target is a locator or a point in CSS pixels. */
export class Hand {
  #fingers = new Map();

  constructor(page, session) {
    this.page = page;
    this.session = session;
  }

  static async on(page) {
    return new Hand(page, await page.context().newCDPSession(page));
  }

  async pointOf(target) {
    if (!target.boundingBox) return target;
    const box = await target.boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  #send(type, touchPoints = [...this.#fingers.values()]) {
    return this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  /** Waits out the app's guard against second taps, as someone who looks before touching does. */
  async waitForGuard(point?) {
    const isClear = () => this.page.evaluate(isUnguarded, point);
    if (!(await isClear())) await expect.poll(isClear, { message: 'the tap guard lifts', intervals: [25] }).toBe(true);
  }

  async #land(point, id) {
    this.#fingers.set(id, { ...point, id });
    await this.#send('touchStart');
  }

  async press(target, id = 0) {
    const point = await this.pointOf(target);
    if (this.#fingers.size === 0) await this.waitForGuard(point);
    await this.#land(point, id);
  }

  async moveTo(target, { id = 0, steps = 4, pause = 0 } = {}) {
    const from = this.#fingers.get(id);
    const to = await this.pointOf(target);
    for (let step = 1; step <= steps; step++) {
      const part = step / steps;
      this.#fingers.set(id, { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part, id });
      await this.#send('touchMove');
      if (pause) await this.page.waitForTimeout(pause);
    }
  }

  moveBy(x, y, options = {}) {
    const from = this.#fingers.get(options.id ?? 0);
    return this.moveTo({ x: from.x + x, y: from.y + y }, options);
  }

  async lift(id = 0) {
    const finger = this.#fingers.get(id);
    this.#fingers.delete(id);
    await this.#send('touchEnd', [finger]);
  }

  async cancel() {
    this.#fingers.clear();
    await this.#send('touchCancel');
  }

  async tap(target) {
    await this.press(target);
    await this.lift();
  }

  /** A tap that does not wait for the guard, for the tests of it. */
  async tapBlindly(point) {
    await this.#land(point, 0);
    await this.lift();
  }

  async drag(from, to, options) {
    await this.press(from);
    await this.moveTo(to, options);
    await this.lift();
  }
}
