import type { Layout } from './layout';
import { findPagoda } from './simplex';

/** More would prune more, but each slows every step. */
const MOST_PAGODAS = 16;

/** The pagoda functions learnt most lately, and what the line of play in hand can spare by each. */
export class Scales {
  readonly #layout: Layout;
  readonly #finishes: readonly number[];
  readonly #pagodas: (readonly number[])[] = [];
  /** For each line, the weight that it loses by each function. */
  readonly #losses: Float64Array;
  /** For each number of pegs, the weight above the lightest finish by each function. */
  readonly #spare: Float64Array;
  #learnt = 0;

  constructor(layout: Layout, finishes: readonly number[]) {
    this.#layout = layout;
    this.#finishes = finishes;
    this.#losses = new Float64Array(layout.lines.length * MOST_PAGODAS);
    this.#spare = new Float64Array((layout.cells.length + 1) * MOST_PAGODAS);
  }

  /** True if a function is found that proves this position lost. */
  learnFrom(pegs: readonly number[]): boolean {
    const weights = findPagoda(this.#layout, pegs, this.#finishes);
    if (!weights) return false;
    const index = this.#learnt++ % MOST_PAGODAS;
    this.#pagodas[index] = weights;
    this.#layout.lines.forEach(({ from, over, to }, line) => {
      this.#losses[line * MOST_PAGODAS + index] = weights[from] + weights[over] - weights[to];
    });
    return true;
  }

  begin(pegs: readonly number[]): void {
    this.#pagodas.forEach((weights, index) => {
      const least = Math.min(...this.#finishes.map((finish) => weights[finish]));
      this.#spare[pegs.length * MOST_PAGODAS + index] = pegs.reduce((sum, peg) => sum + weights[peg], -least);
    });
  }

  /** Follows a jump from the position in hand that has this many pegs. False if it leaves too little weight to win. */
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
