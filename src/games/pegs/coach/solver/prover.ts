import { type Bits, bitsOf, type Holes, holesInBits, type Layout } from './layout';
import { PositionSet } from './position-set';
import { findPagoda } from './simplex';

/** More would prune more, but each slows every step. */
const MOST_PAGODAS = 16;

/** The latest pagoda functions, and how much weight the current path has to spare under each. */
class PagodaPruner {
  readonly #layout: Layout;
  readonly #finishes: Holes;
  readonly #pagodas: (readonly number[])[] = [];
  /** For each line, the weight that it loses by each function. */
  readonly #losses: Float64Array;
  /** For each number of pegs, the weight above the lightest finish by each function. */
  readonly #spare: Float64Array;
  #learnt = 0;

  constructor(layout: Layout, finishes: Holes) {
    this.#layout = layout;
    this.#finishes = finishes;
    this.#losses = new Float64Array(layout.lines.length * MOST_PAGODAS);
    this.#spare = new Float64Array((layout.cells.length + 1) * MOST_PAGODAS);
  }

  /** True if a function is found that proves this position lost. */
  learnFrom(pegs: Holes): boolean {
    const weights = findPagoda(this.#layout, pegs, this.#finishes);
    if (!weights) return false;
    const index = this.#learnt++ % MOST_PAGODAS;
    this.#pagodas[index] = weights;
    this.#layout.lines.forEach(({ from, over, to }, line) => {
      this.#losses[line * MOST_PAGODAS + index] = weights[from] + weights[over] - weights[to];
    });
    return true;
  }

  begin(pegs: Holes): void {
    this.#pagodas.forEach((weights, index) => {
      const least = Math.min(...this.#finishes.map((finish) => weights[finish]));
      this.#spare[pegs.length * MOST_PAGODAS + index] = pegs.reduce((sum, peg) => sum + weights[peg], -least);
    });
  }

  /** Follows a jump from the current position, which has this many pegs. False if it leaves too little weight to win. */
  follow(line: number, pegs: number): boolean {
    const spare = this.#spare;
    for (let index = 0; index < this.#pagodas.length; index++) {
      const left = spare[pegs * MOST_PAGODAS + index] - this.#losses[line * MOST_PAGODAS + index];
      if (left < 0) return false;
      spare[(pegs - 1) * MOST_PAGODAS + index] = left;
    }
    return true;
  }
}

/** About a millisecond's work, in steps. */
export const PROOF_BATCH = 4000;

/** This many dead positions take 20 MB. */
const MOST_DEAD = 1 << 20;

/** The winning lines, a proof that there are none, or neither yet. */
export type Proof = number[] | 'lost' | 'open';

/**
 * Tries every path, depth first. It remembers dead positions, so each call carries on where the last one stopped, and
 * it learns pagoda functions from the positions where it gets stuck.
 */
export class Prover {
  readonly #layout: Layout;
  readonly #finishes: Bits;
  readonly #pruner: PagodaPruner;
  readonly #dead = new PositionSet();
  /** Positions for which a pagoda function has been sought. */
  readonly #examined = new PositionSet();
  readonly #legal: Int32Array;
  #steps = 0;
  /** The earliest position on the unfinished path that has not been examined. */
  #stuckAt: Bits | undefined;

  constructor(layout: Layout, finishes: Holes) {
    this.#layout = layout;
    this.#finishes = bitsOf(finishes);
    this.#pruner = new PagodaPruner(layout, finishes);
    this.#legal = new Int32Array(layout.lines.length * layout.cells.length);
  }

  /** Of those that the last proof was allowed. */
  get stepsLeft(): number {
    return this.#steps;
  }

  prove(pegs: Holes, steps: number): Proof {
    if (this.#dead.size + steps + 2 * pegs.length > MOST_DEAD) this.#dead.clear();
    this.#steps = steps;
    this.#stuckAt = undefined;
    this.#pruner.begin(pegs);
    const proof = this.#descend(...bitsOf(pegs), pegs.length, 0);
    if (this.#stuckAt) this.#learnFrom(this.#stuckAt);
    return proof;
  }

  #learnFrom(position: Bits): void {
    this.#examined.add(...position);
    if (this.#pruner.learnFrom(holesInBits(position))) this.#dead.add(...position);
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
      if (!this.#pruner.follow(line, pegs)) continue;
      const proof = this.#descend(a ^ flips[3 * line], b ^ flips[3 * line + 1], c ^ flips[3 * line + 2], pegs - 1, end);
      if (proof === 'open' && !this.#examined.has(a, b, c)) this.#stuckAt = [a, b, c];
      if (proof !== 'lost') return proof === 'open' ? proof : [line, ...proof];
    }
    this.#dead.add(a, b, c);
    return 'lost';
  }
}
