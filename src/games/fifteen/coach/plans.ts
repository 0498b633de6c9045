import type { SolverContext } from '../../../core/contract/coach';
import { type Board, openWays, opposite, slide } from '../rules/board';
import { betterOf, joined, type Line } from './line';

const MOST_POSITIONS = 20_000;
/** How many moves off a known line the player may stray and still be led back to it. */
const STRAY = 5;

const keyOf = ({ width, tiles }: Board): string => String.fromCharCode(width, ...tiles);

/**
 * The best line known from each position on the lines given out. A line is only ever replaced by a shorter one, so
 * each hint that is followed leaves fewer moves than the last, and hints cannot go in circles.
 */
export class Memory {
  readonly #known = new Map<string, { readonly line: Line; readonly made: number }>();

  keep(start: Board, line: Line): void {
    if (this.#known.size > MOST_POSITIONS) this.#known.clear();
    let board = start;
    line.ways.forEach((way, made) => {
      const old = this.#known.get(keyOf(board));
      const isShorter = !old || line.ways.length - made < old.line.ways.length - old.made;
      if (isShorter || line.proven) this.#known.set(keyOf(board), { line, made });
      board = slide(board, [way]);
    });
  }

  at(board: Board): Line | undefined {
    const entry = this.#known.get(keyOf(board));
    return entry && { ways: entry.line.ways.slice(entry.made), proven: entry.line.proven };
  }

  /** The best line from here, allowing for a few moves to join one. */
  near(board: Board, reach = STRAY, cameBy?: string): Line | undefined {
    const here = this.at(board);
    if (reach === 0 || here?.proven) return here;
    const onward = openWays(board).filter((way) => opposite(way) !== cameBy);
    const lines = onward.flatMap((way) => {
      const line = this.near(slide(board, [way]), reach - 1, way);
      return line ? [{ ways: joined([way], line.ways), proven: false }] : [];
    });
    return here ? lines.reduce(betterOf, here) : lines.sort((a, b) => a.ways.length - b.ways.length).at(0);
  }
}

const memories = new WeakMap<SolverContext, Memory>();

/** A workbench's memory lasts as long as it does. */
export function memoryOf(bench: SolverContext): Memory {
  const memory = memories.get(bench) ?? new Memory();
  memories.set(bench, memory);
  return memory;
}
