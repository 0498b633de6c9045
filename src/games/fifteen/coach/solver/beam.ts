import type { Search } from '../../../../core/contract/coach';
import { Random } from '../../../../core/random';
import { type Board, GAP, DIRECTIONS, type Path } from '../../rules/board';
import type { Heuristic } from './heuristics';
import { sourcesOf } from './edges';

const RANKS = 4096;
const BOARDS_PER_SLICE = 4096;
/** Not 0, which is what an empty slot of the seen hashes holds. */
const FIRST_HASH = 1;

/** A beam may tell apart one arrangement of the other tiles for this many of its boards. */
const BOARDS_PER_ARRANGEMENT = 64;

/**
 * At `tile * cells + cell`: what that tile on that cell adds to a board's hash. Tiles that are no part of the goal get
 * only a few bits, so the beam cannot fill up with their arrangements and stall short of it.
 */
function hashKeys(cells: number, { goalTiles }: Heuristic, width: number): Int32Array {
  const random = new Random(width);
  const few = Math.ceil(width / BOARDS_PER_ARRANGEMENT);
  return Int32Array.from({ length: cells * cells }, (_, slot) =>
    slot < cells || (goalTiles?.includes(Math.floor(slot / cells)) ?? true) ? random.next() : random.below(few),
  );
}

/** The boards kept at one depth. */
class Level {
  readonly boards: Uint8Array;
  readonly gaps: Uint8Array;
  readonly hashes: Int32Array;
  size = 0;

  constructor(width: number, cells: number) {
    this.boards = new Uint8Array(width * cells);
    this.gaps = new Uint8Array(width);
    this.hashes = new Int32Array(width);
  }
}

/** A breadth-first search that keeps only the best boards at each depth. A step is `board * 4 + direction`. */
class Beam {
  level: Level;
  #spare: Level;
  readonly #heuristic: Heuristic;
  readonly #cells: number;
  readonly #sources: Int8Array;
  readonly #keys: Int32Array;
  /** Hashes met so far. It may forget, which costs only time. */
  readonly #seen: Int32Array;
  /** The candidate steps, as a linked list for each rank. */
  readonly #firstOfRank = new Int32Array(RANKS).fill(-1);
  readonly #nextOfRank: Int32Array;
  /** For each depth, the step that made each board. */
  readonly #history: Int32Array[] = [];

  constructor(board: Board, heuristic: Heuristic, width: number) {
    this.#heuristic = heuristic;
    this.#cells = board.tiles.length;
    this.#sources = sourcesOf(board);
    this.#keys = hashKeys(this.#cells, heuristic, width);
    this.#seen = new Int32Array(1 << (37 - Math.clz32(width)));
    this.#nextOfRank = new Int32Array(width * 4);
    this.#spare = new Level(width, this.#cells);
    this.level = new Level(width, this.#cells);
    this.level.boards.set(board.tiles);
    this.level.gaps[0] = board.tiles.indexOf(GAP);
    this.level.hashes[0] = FIRST_HASH;
    this.level.size = 1;
  }

  /** Ranks the steps from some of the level's boards. Returns one that reaches the goal, or −1. */
  expand(from: number, to: number): number {
    const { boards, gaps, hashes } = this.level;
    const seen = this.#seen;
    for (let index = from; index < to; index++) {
      const gap = gaps[index];
      this.#heuristic.load(boards, index * this.#cells);
      for (let direction = 0; direction < 4; direction++) {
        const source = this.#sources[gap * 4 + direction];
        if (source < 0) continue;
        const tile = boards[index * this.#cells + source];
        const hash = hashes[index] ^ this.#hashChange(tile, source, gap);
        if (seen[hash & (seen.length - 1)] === hash) continue;
        seen[hash & (seen.length - 1)] = hash;
        const rank = Math.min(RANKS - 1, this.#heuristic.after(tile, source, gap));
        if (rank === 0) return index * 4 + direction;
        this.#nextOfRank[index * 4 + direction] = this.#firstOfRank[rank];
        this.#firstOfRank[rank] = index * 4 + direction;
      }
    }
    return -1;
  }

  /** Makes the best candidate steps into the next level. */
  descend(): void {
    const next = this.#spare;
    const steps = new Int32Array(next.gaps.length);
    next.size = 0;
    for (let rank = 0; rank < RANKS && next.size < steps.length; rank++) {
      for (let step = this.#firstOfRank[rank]; step >= 0 && next.size < steps.length; step = this.#nextOfRank[step]) {
        steps[next.size] = step;
        this.#take(step, next);
      }
    }
    this.#firstOfRank.fill(-1);
    this.#history.push(steps);
    this.#spare = this.level;
    this.level = next;
  }

  pathTo(last: number): Path {
    const steps = [last];
    for (const made of this.#history.toReversed()) steps.unshift(made[steps[0] >> 2]);
    return steps.map((step) => DIRECTIONS[step & 3]);
  }

  #hashChange(tile: number, from: number, to: number): number {
    const keys = this.#keys;
    return keys[tile * this.#cells + from] ^ keys[tile * this.#cells + to] ^ keys[from] ^ keys[to];
  }

  #take(step: number, next: Level): void {
    const { boards, gaps, hashes } = this.level;
    const index = step >> 2;
    const gap = gaps[index];
    const source = this.#sources[gap * 4 + (step & 3)];
    const from = index * this.#cells;
    const to = next.size * this.#cells;
    const tile = boards[from + source];
    for (let cell = 0; cell < this.#cells; cell++) next.boards[to + cell] = boards[from + cell];
    next.boards[to + gap] = tile;
    next.boards[to + source] = GAP;
    next.gaps[next.size] = source;
    next.hashes[next.size++] = hashes[index] ^ this.#hashChange(tile, source, gap);
  }
}

/** A path of at most `longest` moves to a goal that the board has not yet reached, if a beam so wide finds one. */
export function* beamSearch(board: Board, guide: Heuristic, width: number, longest: number): Search<Path | undefined> {
  const beam = new Beam(board, guide, width);
  for (let depth = 0, work = 0; depth < longest && beam.level.size > 0; depth++) {
    for (let from = 0; from < beam.level.size; from += BOARDS_PER_SLICE) {
      const to = Math.min(beam.level.size, from + BOARDS_PER_SLICE);
      const last = beam.expand(from, to);
      if (last >= 0) return beam.pathTo(last);
      work += to - from;
      if (work < BOARDS_PER_SLICE) continue;
      work = 0;
      yield 0;
    }
    beam.descend();
  }
  return undefined;
}
