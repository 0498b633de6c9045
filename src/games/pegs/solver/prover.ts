import { type Bits, bitsOf, type Layout } from './layout';
import { PositionSet } from './position-set';

/** 40 MB of them. */
const MOST_DEAD = 1 << 21;

/** The winning lines, a proof that there are none, or neither yet. */
export type Proof = number[] | 'lost' | 'open';

/** Tries every line, depth first. It remembers dead positions, so each call carries on where the last one stopped. */
export class Prover {
  readonly #layout: Layout;
  readonly #finishes: Bits;
  readonly #dead = new PositionSet();
  readonly #legal: Int32Array;
  #steps = 0;

  constructor(layout: Layout, finishes: readonly number[]) {
    this.#layout = layout;
    this.#finishes = bitsOf(finishes);
    this.#legal = new Int32Array(layout.lines.length * layout.cells.length);
  }

  prove(pegs: readonly number[], steps: number): Proof {
    if (this.#dead.size + steps + pegs.length > MOST_DEAD) this.#dead.clear();
    this.#steps = steps;
    return this.#descend(...bitsOf(pegs), pegs.length, 0);
  }

  #descend(a: number, b: number, c: number, pegs: number, start: number): Proof {
    if (pegs === 1) return (a & this.#finishes[0]) | (b & this.#finishes[1]) | (c & this.#finishes[2]) ? [] : 'lost';
    if (this.#dead.has(a, b, c)) return 'lost';
    if (this.#steps-- <= 0) return 'open';
    const { flips } = this.#layout;
    const end = this.#layout.legal(a, b, c, this.#legal, start);
    for (let index = start; index < end; index++) {
      const line = this.#legal[index];
      const proof = this.#descend(a ^ flips[3 * line], b ^ flips[3 * line + 1], c ^ flips[3 * line + 2], pegs - 1, end);
      if (proof !== 'lost') return proof === 'open' ? proof : [line, ...proof];
    }
    this.#dead.add(a, b, c);
    return 'lost';
  }
}
