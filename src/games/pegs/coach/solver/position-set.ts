const FIRST_CAPACITY = 256;

function hash(a: number, b: number, c: number): number {
  const mixed = Math.imul(a ^ Math.imul(b ^ Math.imul(c, 0x27d4eb2f), 0x85ebca6b), 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
}

/** Positions in the order they came. Each is held whole, so that a clash of hashes can never pass for a proof. */
export class PositionSet {
  size = 0;
  /** Three words a position. */
  words = new Int32Array(3 * FIRST_CAPACITY);
  /** One more than a position's place, or 0. At most half full. */
  #slots = new Int32Array(2 * FIRST_CAPACITY);

  has(a: number, b: number, c: number): boolean {
    return this.#slots[this.#slotOf(a, b, c)] !== 0;
  }

  /** False if it was there already. */
  add(a: number, b: number, c: number): boolean {
    if (3 * this.size === this.words.length) this.#grow();
    const slot = this.#slotOf(a, b, c);
    if (this.#slots[slot] !== 0) return false;
    const at = 3 * this.size++;
    this.words[at] = a;
    this.words[at + 1] = b;
    this.words[at + 2] = c;
    this.#slots[slot] = this.size;
    return true;
  }

  /** Adds it if it is new. */
  placeOf(a: number, b: number, c: number): number {
    return (this.add(a, b, c) ? this.size : this.#slots[this.#slotOf(a, b, c)]) - 1;
  }

  clear(): void {
    this.size = 0;
    this.#slots.fill(0);
  }

  #slotOf(a: number, b: number, c: number): number {
    const slots = this.#slots;
    const words = this.words;
    const last = slots.length - 1;
    for (let slot = hash(a, b, c) >>> Math.clz32(last); ; slot = (slot + 1) & last) {
      const at = 3 * slots[slot] - 3;
      if (at < 0 || (words[at] === a && words[at + 1] === b && words[at + 2] === c)) return slot;
    }
  }

  #grow(): void {
    const old = this.words;
    this.words = new Int32Array(2 * old.length);
    this.#slots = new Int32Array(2 * this.#slots.length);
    this.size = 0;
    for (let at = 0; at < old.length; at += 3) this.add(old[at], old[at + 1], old[at + 2]);
  }
}
