import type { LookupTable, Search, SolverContext } from '../../../../core/contract/coach';
import type { Board } from '../../rules/board';
import { findWinners, HALF_WAY } from './central-build';
import { CENTRE, ENGLISH, foldedKey, HOLES, isEnglish } from './english';
import { type Holes, possibleFinishes } from './layout';

/** Where each layer begins, and the last one ends, and then the layers. */
function* build(): Search<Uint8Array> {
  const layers = yield* findWinners();
  const starts = [layers.length + 1];
  for (const layer of layers) starts.push(starts[starts.length - 1] + layer.length);
  const words = new Int32Array(starts[layers.length]);
  words.set(starts);
  layers.forEach((layer, jumps) => words.set(layer, starts[jumps]));
  return new Uint8Array(words.buffer);
}

export const CENTRAL_TABLE: LookupTable = { name: 'pegs-central-1', build };

/** Each legal line, with the pegs that it leaves. */
const childrenOf = (pegs: Holes): { line: number; pegs: number[] }[] =>
  ENGLISH.lines.flatMap(({ from, over, to }, line) =>
    pegs.includes(from) && pegs.includes(over) && !pegs.includes(to)
      ? [{ line, pegs: [...pegs.filter((peg) => peg !== from && peg !== over), to] }]
      : [],
  );

/**
 * Every position on a way from the English start to one peg in the centre. A game that ends with one peg anywhere
 * else could have ended there with its last jump turned round. Of a position that the start cannot reach, absence
 * from the table says nothing.
 */
export class CentralGame {
  readonly #words: Int32Array;

  constructor(table: Uint8Array) {
    this.#words = new Int32Array(table.buffer, 0, table.length / 4);
  }

  has(pegs: Holes): boolean {
    const early = HOLES - 1 - pegs.length > HALF_WAY ? ENGLISH.opposite(pegs) : pegs;
    const jumps = HOLES - 1 - early.length;
    const key = foldedKey(early);
    if (jumps < 0) return false;
    let low = this.#words[jumps];
    let high = this.#words[jumps + 1] - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#words[middle] < key) low = middle + 1;
      else high = middle;
    }
    return this.#words[low] === key;
  }

  /** The lines from a position in the table to the centre. */
  winFrom(pegs: Holes): number[] {
    const child = childrenOf(pegs).find((next) => this.has(next.pegs));
    return child ? [child.line, ...this.winFrom(child.pegs)] : [];
  }

  /** Whether one jump leads here from the table, which shows that the start can reach it. */
  isOneJumpAway(pegs: Holes): boolean {
    return childrenOf(ENGLISH.opposite(pegs)).some((child) => this.has(child.pegs));
  }
}

/** A position with no more pegs than this is searched in full in moments. */
const SMALL = 17;

export function tableMayHelp(board: Board): boolean {
  if (!isEnglish(board)) return false;
  const pegs = ENGLISH.pegsOf(board);
  return pegs.length > SMALL && possibleFinishes(ENGLISH, pegs).includes(CENTRE);
}

/** The central game's table, if it applies to this board and is ready. Asking starts its build. */
export function tableIfReady(board: Board, context: SolverContext): CentralGame | undefined {
  const table = tableMayHelp(board) ? context.ready(CENTRAL_TABLE) : undefined;
  return table && new CentralGame(table);
}
