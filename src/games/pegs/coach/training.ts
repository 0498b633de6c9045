import { type Search, within } from '../../../core/contract/coach';
import { type Puzzle, type Trainer } from '../../../core/contract/training';
import type { Random } from '../../../core/random';
import { unwrap } from '../../../core/result';
import { steadyContext } from '../../../core/steady-context';
import { asFreePlay, ENGLISH_START, type State, stateAfter } from '../rules';
import { type Board, HOLE, legalJumps, PEG } from '../rules/board';
import { formatPosition, parsePosition } from '../rules/notation';
import type { PegsAnswers } from '.';
import { countJumps, findTurningPoint, outlooksAfter } from './analysis';
import { DECIDE_MS, EXACT_MS, solverWithTable, WITHOUT_TABLE_MS } from './budgets';
import { ratingsOf } from './difficulty';
import { explainLoss, jumpOf } from './reasons';
import { Solver } from './solver';
import { bitsOf, type Holes, Layout } from './solver/layout';
import { Prover } from './solver/prover';

const TRIANGLE = unwrap(parsePosition('triangle:o/xx/xxx/xxxx/xxxxx'));
/** The triangle is too small for harder puzzles. */
const HARDEST_TRIANGLE = 1500;
const MOST_PEGS = 12;
const MOST_TURNS = 4;
const CANDIDATES = 1500;
/** How near the rating must be, for the first candidate and for the last. */
const NEAR = { first: 60, last: 200 };
/** More steps than any position of `MOST_PEGS` takes. */
const PROOF_STEPS = 200_000;
const STOCK_LIFE = 80;
const MOMENT_MS = 1200;

/** Played backwards until it has `count` pegs, so it can still be won. Undefined if that gets stuck. */
function playedBackwards(layout: Layout, end: Holes, count: number, random: Random): Holes | undefined {
  let pegs = end;
  while (pegs.length < count) {
    const has = (hole: number): boolean => pegs.includes(hole);
    const open = layout.lines.filter(({ from, over, to }) => has(to) && !has(from) && !has(over));
    if (open.length === 0) return undefined;
    const { from, over, to } = random.pick(open);
    pegs = [...pegs.filter((peg) => peg !== to), from, over];
  }
  return pegs;
}

/** A last peg anywhere wins a puzzle, so it has no goal hole. */
const setupOf = (board: Board): string => formatPosition({ ...board, finish: undefined });

function withPegs(board: Board, pegs: readonly number[]): Board {
  const cells = Array.from(board.cells, (cell, index) => (pegs.includes(index) ? PEG : cell.replace(PEG, HOLE)));
  return { ...board, cells: cells.join('') };
}

function* puzzle(rating: number, random: Random): Search<Puzzle> {
  const size = Math.max(4, Math.min(8, Math.round(3.5 + rating / 300)));
  const board = rating < HARDEST_TRIANGLE && random.below(3) === 0 ? TRIANGLE : ENGLISH_START;
  const layout = new Layout(board);
  const prover = new Prover(layout, layout.opposite([]));
  const keepsWin = (pegs: Holes, line: number): boolean =>
    Array.isArray(prover.prove(layout.pegsAfter(pegs, line), PROOF_STEPS));
  // The harder the puzzle, the fewer of its first jumps may win.
  const mostWinning = rating < 1000 ? 0.9 : 0.5;
  const missOf = (each: Puzzle): number => Math.abs(each.rating - rating);
  let best: Puzzle | undefined;
  // Hard positions are rare, so every other candidate is the hardest of late that was too easy, a jump or two earlier.
  let stock: { pegs: Holes; rating: number } | undefined;
  for (let tried = 0; ; tried++) {
    const done = Math.min(1, tried / CANDIDATES);
    if (best && (done === 1 || missOf(best) <= NEAR.first + done * (NEAR.last - NEAR.first))) return best;
    yield done;
    if (tried % STOCK_LIFE === 0) stock = undefined;
    const grown = tried % 2 === 0 ? stock?.pegs : undefined;
    const count = (grown ? grown.length + 1 : size) + random.below(2);
    const pegs = playedBackwards(layout, grown ?? [random.pick(layout.lines).over], count, random);
    if (!pegs || count > MOST_PEGS) continue;
    const lines = layout.legalLines(bitsOf(pegs));
    if (lines.filter((line) => keepsWin(pegs, line)).length > mostWinning * lines.length) continue;
    const setup = setupOf(
      withPegs(
        board,
        pegs.map((peg) => layout.cells[peg]),
      ),
    );
    let turns = 0;
    for (const its of ratingsOf(layout, pegs, keepsWin)) {
      const next = { setup, turns: ++turns, rating: its };
      if (!best || missOf(next) < missOf(best)) best = next;
      if (turns === MOST_TURNS || next.rating > rating) break;
      if (next.rating > (stock?.rating ?? 0)) stock = { pegs, rating: next.rating };
    }
  }
}

export const trainer: Trainer<State, PegsAnswers> = {
  puzzle,

  /** A moment is handed out only if every one of its jumps is decided, so that `check` can decide it again. */
  *puzzleFrom(game, _moves, shared) {
    // A won game has no moment, and is not worth the table.
    if (game[game.length - 1].pegs === 1) return undefined;
    const states = game.map(asFreePlay);
    const solver = yield* within(0, 0.4, solverWithTable(states[0], steadyContext(shared)));
    const { turn, played, isProven } = yield* within(0.4, 0.5, findTurningPoint(states, solver));
    if (turn < 0 || turn === played || !isProven) return undefined;
    const state = states[turn];
    const outlooks = yield* within(0.5, 1, outlooksAfter(state, solver, MOMENT_MS));
    if (outlooks.includes('unknown')) return undefined;
    const winning = legalJumps(state).filter((_, index) => outlooks[index] === 'winnable');
    const layout = new Layout(state);
    const [rating] = ratingsOf(layout, layout.pegsOf(state), (_, line) =>
      winning.some(({ from, to }) => from === layout.jumps[line].from && to === layout.jumps[line].to),
    );
    return { setup: setupOf(state), turns: 1, rating };
  },

  /** A right answer is nearly always seen to win without waiting for the table. */
  *check(state, move, shared) {
    const played = jumpOf(state, move);
    if (!played) return undefined;
    const context = steadyContext(shared);
    const after = stateAfter(state, played);
    const quick = yield* within(0, 0, new Solver(state, context).decide(after, WITHOUT_TABLE_MS));
    if (quick.outlook === 'winnable') return undefined;
    const solver = yield* solverWithTable(state, context);
    if ((yield* solver.decide(after, EXACT_MS)).outlook !== 'unwinnable') return undefined;
    const { path } = yield* solver.decide(state, EXACT_MS);
    if (path.length === 0) return undefined;
    const counts = yield* countJumps(state, solver, DECIDE_MS / 2);
    const moment = { turn: 0, state, played, plan: { kind: 'win', path } } as const;
    return yield* explainLoss(moment, { ...counts, winning: Math.max(1, counts.winning) }, true, context);
  },
};
