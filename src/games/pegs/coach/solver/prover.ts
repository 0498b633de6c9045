import { type Bits, bitsOf, holesOf, type Layout } from './layout';
import { PositionSet } from './position-set';
import { Scales } from './scales';

/** 20 MB of them. */
const MOST_DEAD = 1 << 20;

/** The winning lines, a proof that there are none, or neither yet. */
export type Proof = number[] | 'lost' | 'open';

/**
 * Tries every line, depth first. It remembers dead positions, so each call carries on where the last one stopped, and
 * it learns pagoda functions from the positions where it gets stuck.
 */
export class Prover {
  readonly #layout: Layout;
  readonly #finishes: Bits;
  readonly #scales: Scales;
  readonly #dead = new PositionSet();
  /** Positions for which a pagoda function has been sought. */
  readonly #weighed = new PositionSet();
  readonly #legal: Int32Array;
  #steps = 0;
  /** The earliest position on the unfinished line that has not been weighed. */
  #stuckAt: Bits | undefined;

  constructor(layout: Layout, finishes: readonly number[]) {
    this.#layout = layout;
    this.#finishes = bitsOf(finishes);
    this.#scales = new Scales(layout, finishes);
    this.#legal = new Int32Array(layout.lines.length * layout.cells.length);
  }

  prove(pegs: readonly number[], steps: number): Proof {
    if (this.#dead.size + steps + 2 * pegs.length > MOST_DEAD) this.#dead.clear();
    this.#steps = steps;
    this.#stuckAt = undefined;
    this.#scales.begin(pegs);
    const proof = this.#descend(...bitsOf(pegs), pegs.length, 0);
    if (this.#stuckAt) this.#learnFrom(this.#stuckAt);
    return proof;
  }

  #learnFrom(position: Bits): void {
    this.#weighed.add(...position);
    if (this.#scales.learnFrom(holesOf(position))) this.#dead.add(...position);
  }

  #descend(a: number, b: number, c: number, pegs: number, start: number): Proof {
    const finishes = this.#finishes;
    if (pegs === 1) return (a & finishes[0]) | (b & finishes[1]) | (c & finishes[2]) ? [] : 'lost';
    if (this.#dead.has(a, b, c)) return 'lost';
    if (this.#steps-- <= 0) return 'open';
    const { flips } = this.#layout;
    const end = this.#layout.legal(a, b, c, this.#legal, start);
    for (let index = start; index < end; index++) {
      const line = this.#legal[index];
      if (!this.#scales.follow(line, pegs)) continue;
      const proof = this.#descend(a ^ flips[3 * line], b ^ flips[3 * line + 1], c ^ flips[3 * line + 2], pegs - 1, end);
      if (proof === 'open' && !this.#weighed.has(a, b, c)) this.#stuckAt = [a, b, c];
      if (proof !== 'lost') return proof === 'open' ? proof : [line, ...proof];
    }
    this.#dead.add(a, b, c);
    return 'lost';
  }
}
