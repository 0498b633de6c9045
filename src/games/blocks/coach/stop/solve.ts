import { type Outlook, type Search, within } from '../../../../core/contract/coach';
import type { Move } from '../../../../core/contract/rules';
import { rules } from '../../rules';
import { DROP } from '../../rules/notation';
import type { Piece } from '../../rules/pieces';
import { piecesLeft, type State } from '../../rules/state';
import { childrenOf, distanceOf, mayWinIn, type Situation, situationOf } from './situation';
import { allRoutes, type StopRoute } from './routes';

/** Budgets are in positions, not time, so that hints win a stop on any phone. */
export const HINT_NODES = 24_000;
const NODES_A_YIELD = 128;

export interface StopAnswer {
  readonly outlook: Outlook;
  readonly route: StopRoute | undefined;
  /** Where the rest of the win, if one was found, puts its pieces. */
  readonly later?: readonly Piece[];
  /** Proven bounds on the pieces that the shortest win takes. */
  readonly least: number;
  readonly most: number;
}

/** A depth-first search for wins, which remembers its failures. */
export class Solver {
  nodes = 0;
  /** The most pieces with which each situation is known to fail. */
  readonly #failed = new Map<string, number>();

  constructor(
    public budget: number,
    readonly expand = childrenOf,
  ) {}

  /** Once true, a failure proves nothing. */
  get isSpent(): boolean {
    return this.nodes >= this.budget;
  }

  /** The situations on the way to a win with at most `count` more pieces, beginning with one of `children`. */
  *firstWin(children: readonly Situation[], count: number): Search<Situation[] | undefined> {
    const won = children.find(({ left }) => left === 0);
    if (won) return [won];
    const hopeful = children
      .filter((child) => mayWinIn(child, count))
      .map((child) => ({ child, far: distanceOf(child) }));
    for (const { child } of hopeful.sort((a, b) => a.far - b.far)) {
      const key = `${String.fromCharCode(child.left, ...child.rows)} ${child.pieces}`;
      if ((this.#failed.get(key) ?? 0) >= count) continue;
      if (this.isSpent) return undefined;
      if (++this.nodes % NODES_A_YIELD === 0) yield this.nodes / this.budget;
      const line = yield* this.firstWin(this.expand(child), count - 1);
      if (line) return [child, ...line];
      if (!this.isSpent) this.#failed.set(key, count);
    }
    return undefined;
  }

  /** A win with the fewest pieces, at most `most`, counting the one that led to `children`. */
  *shortestWin(children: readonly Situation[], most: number): Search<Situation[] | undefined> {
    for (let count = 0; count < most && !this.isSpent; count++) {
      const line = yield* this.firstWin(children, count);
      if (line) return line;
    }
    return undefined;
  }
}

export const afterMoves = (state: State, moves: readonly Move[]): State =>
  moves.reduce((from, move) => rules.play(from, move, 0)?.state ?? from, state);

/**
 * Half of the budget looks for the shortest win, and the rest for any. The route is undefined only where the stop
 * is proven lost; where nothing is proven, it is the one that seems to get nearest.
 */
export function* solveStop(state: State, budget: number): Search<StopAnswer> {
  const routes = new Map<Situation, StopRoute>();
  for (const route of allRoutes(state)) {
    const after = afterMoves(state, [...route.moves, DROP]);
    if (after.outcome !== 'over') routes.set(situationOf(after), route);
  }
  const children = [...routes.keys()];
  const most = piecesLeft(state);
  const solver = new Solver(budget / 2);
  let line = yield* within(0, 0.5, solver.shortestWin(children, most));
  const least = line?.length ?? 1;
  if (!line && solver.isSpent) {
    solver.budget = budget;
    line = yield* solver.firstWin(children, most - 1);
  }
  const later = line?.slice(1).flatMap(({ last }) => last?.piece ?? []);
  if (line) return { outlook: 'winnable', route: routes.get(line[0]), later, least, most: line.length };
  if (!solver.isSpent) return { outlook: 'unwinnable', route: undefined, least: Infinity, most: Infinity };
  const hopeful = children.filter((child) => mayWinIn(child, most - 1));
  const route = routes.get(hopeful.sort((a, b) => distanceOf(a) - distanceOf(b))[0]);
  return { outlook: 'unknown', route, least, most: Infinity };
}
