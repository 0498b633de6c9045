import type { Search } from '../../../../core/contract/coach';
import { type Board, DIRECTIONS, type Direction, goalOf } from '../../rules/board';
import { sourcesOf } from './edges';
import { afterSlide, type Cells } from './goal';

const LONGEST = 14;
/** No further level is begun beyond this many positions. */
const MOST_POSITIONS = 12_000;

export interface Step {
  readonly direction: Direction;
  readonly cells: Cells;
}

/** Every position within a few moves of a board's goal, with its exact distance. It is the same on every device. */
export class Finishes {
  /** By distance. */
  readonly levels: Cells[][];
  readonly #distances: Map<Cells, number>;
  readonly #sources: Int8Array;

  private constructor(board: Board) {
    const homes = goalOf(board).map((tile) => tile - 1);
    const gaps = [...board.tiles.keys()].filter((cell) => !homes.includes(cell));
    this.levels = [gaps.map((gap) => String.fromCharCode(gap, ...homes))];
    this.#distances = new Map(this.levels[0].map((cells) => [cells, 0]));
    this.#sources = sourcesOf(board);
  }

  /** By a breadth-first search back from the goal. */
  static *of(board: Board): Search<Finishes> {
    const finishes = new Finishes(board);
    const levels = finishes.levels;
    const distances = finishes.#distances;
    while (levels.length <= LONGEST && distances.size < MOST_POSITIONS) {
      const reached = levels[levels.length - 1].flatMap((from) => finishes.stepsFrom(from).map(({ cells }) => cells));
      const level = [...new Set(reached)].filter((cells) => !distances.has(cells));
      if (level.length === 0) break;
      for (const cells of level) distances.set(cells, levels.length);
      levels.push(level);
      yield 0;
    }
    return finishes;
  }

  /** Infinity beyond the last level. */
  distance(cells: Cells): number {
    return this.#distances.get(cells) ?? Infinity;
  }

  stepsFrom(cells: Cells): Step[] {
    const steps: Step[] = [];
    for (const [index, direction] of DIRECTIONS.entries()) {
      const source = this.#sources[cells.charCodeAt(0) * 4 + index];
      if (source >= 0) steps.push({ direction, cells: afterSlide(cells, String.fromCharCode(source)) });
    }
    return steps;
  }

  /** The position must be within reach. */
  shortest(from: Cells): Direction[] {
    const step = this.stepsFrom(from).find(({ cells }) => this.distance(cells) < this.distance(from));
    return step ? [step.direction, ...this.shortest(step.cells)] : [];
  }
}
