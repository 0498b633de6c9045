import type { Mistake, Search, SolverContext } from '../../../core/contract/coach';
import type { Move } from '../../../core/contract/rules';
import type { Puzzle, Trainer } from '../../../core/contract/training';
import type { Random } from '../../../core/random';
import { steadyContext } from '../../../core/steady-context';
import { clearableBoard } from '../deal';
import { outcomeOf, type State } from '../rules';
import { type Board, collapse, countShapes, EMPTY, groupsOf } from '../rules/board';
import { formatSetup } from '../rules/setup';
import { positionOf, Prover } from './prover';
import { ratingsOf } from './rating';
import { explain } from './reasons';
import type { SameGameAnswers } from './review';
import { playLine, type ScoredLine } from './solver/line';
import { bestLine, type SearchResult } from './solver/search';

/** The board, and the most turns, for ratings below each bound. */
const LEVELS = [
  { below: 700, width: 5, height: 3, shapes: 3, turns: 1 },
  { below: 1100, width: 4, height: 4, shapes: 3, turns: 2 },
  { below: 1500, width: 5, height: 4, shapes: 3, turns: 3 },
  { below: 1900, width: 5, height: 4, shapes: 4, turns: 5 },
  { below: Infinity, width: 5, height: 5, shapes: 4, turns: 7 },
];
const NEAR_ENOUGH = 90;
/** A change may be kept though it is up to this much worse, or a board would soon have nowhere to go. */
const SLACK = 200;
/** After this many changes in a row are refused, another board is dealt. */
const PATIENCE = 80;
/** In positions searched. */
const MAKING_WORK = 60_000;
const MOMENT_WORK = 80_000;
const PLAY_OUT_STEPS = 50;

const setupOf = (board: Board): string => formatSetup({ board, scoring: 'standard', origin: 'stop' });

/** Without its empty rows and columns, so that the tiles are drawn large. */
function cropped({ width, cells }: Board): Board {
  const top = Math.floor(cells.findIndex((shape) => shape !== EMPTY) / width);
  const filled = cells.slice(-width).filter((shape) => shape !== EMPTY).length;
  const kept = cells.slice(top * width).filter((_, index) => index % width < filled);
  return { width: filled, height: kept.length / filled, cells: kept };
}

function withOneTileChanged(board: Board, shapes: number, random: Random): Board {
  const index = random.below(board.cells.length);
  return { ...board, cells: board.cells.with(index, (board.cells[index] + 1 + random.below(shapes - 1)) % shapes) };
}

/** Deals a clearable board, and changes one tile at a time, steering its rating towards the one wanted. */
function* puzzle(wanted: number, random: Random): Search<Puzzle> {
  const level = LEVELS.find(({ below }) => wanted < below) ?? LEVELS[0];
  const missOf = (found?: Puzzle): number => (found ? Math.abs(found.rating - wanted) : Infinity);
  const nearer = (a?: Puzzle, b?: Puzzle): Puzzle | undefined => (missOf(b) < missOf(a) ? b : a);
  const prover = new Prover();
  let best: Puzzle | undefined;
  let climb: { board: Board; miss: number; tries: number } | undefined;
  while (!best || (missOf(best) > NEAR_ENOUGH && prover.work < MAKING_WORK)) {
    const board: Board = climb
      ? withOneTileChanged(climb.board, level.shapes, random)
      : (yield* clearableBoard(level, random)).board;
    const counts = [...countShapes(board).values()];
    const isFair = counts.length === level.shapes && !counts.includes(1);
    const ratings = isFair ? yield* ratingsOf(positionOf(board), level.turns, prover) : [];
    const found = ratings
      .map((rating, turn) => ({ setup: setupOf(board), turns: turn + 1, rating }))
      .reduce(nearer, undefined);
    best = nearer(best, found);
    if (missOf(found) < (climb?.miss ?? Infinity) + random.below(SLACK))
      climb = { board, miss: missOf(found), tries: 0 };
    else if (climb && ++climb.tries > PATIENCE) climb = undefined;
    yield Math.min(1, prover.work / MAKING_WORK);
  }
  return best;
}

/** Works back from the end, so that each proof reuses the last. With every answer proven here, `check` is as quick. */
function* puzzleFrom(states: readonly State[]): Search<Puzzle | undefined> {
  if (outcomeOf(states[states.length - 1]) !== 'over') return undefined;
  const prover = new Prover(MOMENT_WORK);
  for (const { board } of states.toReversed()) {
    const clears = yield* prover.canClear(board);
    if (clears === false) continue;
    const ratings = clears ? yield* ratingsOf(positionOf(board), 1, prover) : [];
    return ratings.map((rating) => ({ setup: setupOf(cropped(board)), turns: 1, rating })).at(0);
  }
  return undefined;
}

/** Of the moves that work, it shows the first that gives a plain reason. Failing that, it plays yours out. */
function* check(state: State, move: Move, context: SolverContext): Search<Mistake<SameGameAnswers> | undefined> {
  const { board } = state;
  const prover = new Prover();
  const yours = playLine(state, [move]);
  if (yield* prover.canClear(yours.states[1].board)) return undefined;
  const answers: SearchResult[] = [];
  for (const group of groupsOf(board)) {
    if (!(yield* prover.canClear(collapse(board, group).board))) continue;
    answers.push({ ...playLine(state, prover.lineFrom(board, group)), proven: false, outlook: 'winnable' });
  }
  const against = (answer: SearchResult, line: ScoredLine): Mistake<SameGameAnswers> => ({
    turn: state.moves,
    ...explain(answer, line, { losesClear: true, proven: true }),
  });
  const plain = answers.map((answer) => against(answer, yours)).find(({ reason }) => reason.why !== 'clear');
  if (plain || answers.length === 0) return plain;
  const rest = yield* bestLine(yours.states[1], PLAY_OUT_STEPS, steadyContext(context));
  return against(answers[0], playLine(state, [move, ...rest.moves]));
}

export const trainer: Trainer<State, SameGameAnswers> = { puzzle, puzzleFrom, check };
