import type { Display, Swatch } from '../../core/contract/game';
import { PALETTE } from '../../core/palette';
import { unwrap } from '../../core/result';
import { counted, stopwatch } from '../../text/readouts';
import * as t from './locales/game';
import { isPerfect, isProblem, isScoredByMoves, MISSED_GOAL, missedGoal, type State, STOP, stopScore } from './rules';
import { HOLE, holeName, type Jump, jumpsFrom, PEG } from './rules/board';
import { CENTRAL_GAME, CENTRAL_RECORD } from './rules/book';
import { parsePosition } from './rules/notation';
import { GRADES, STARTS } from './rules/starts';

export const SWATCHES: Record<string, Swatch> = {
  [PEG]: { colour: PALETTE.teal, round: true },
  [HOLE]: { colour: PALETTE.slate, round: true },
};

/** A message's selector cannot hold a hyphen. */
export const startName = (id: string): string => t.startName({ id: id.replace('-', '') });

/** Where a peg can jump to, as "c1 or e3", or empty. */
export const targetsOf = (state: State, peg: number): string =>
  jumpsFrom(state, peg)
    .map(({ to }) => holeName(state, to))
    .reduce((first, second) => (first ? t.either({ first, second }) : second), '');

/** Dealt puzzles and the standard starts can be won in their goal holes. A goal that a player set may be out of reach. */
function hasProvenGoal(state: State): boolean {
  if (GRADES.some((grade) => grade === state.variant)) return true;
  const start = STARTS.find(({ id }) => id === state.variant);
  return start !== undefined && unwrap(parsePosition(start.position)).finish === state.finish;
}

function ending(state: State): { title: string; text: string } {
  const { pegs, jumps, moves, variant } = state;
  if (pegs > 1) return { title: t.overTitle(), text: pegs === 2 ? t.nearMiss(state) : t.over(state) };
  if (state.outcome === 'over') return { title: t.wrongHoleTitle(), text: t.wrongHole() };
  const title = isPerfect(state) ? t.perfectTitle() : t.wonTitle();
  const isMissed = missedGoal(state);
  if (variant === CENTRAL_GAME) return { title, text: t.wonCentral({ jumps, moves, record: CENTRAL_RECORD }) };
  if (variant !== STOP) return { title, text: t.won({ jumps, moves, isMissed: isMissed && hasProvenGoal(state) }) };
  return { title, text: isMissed ? t.missedGoal({ extra: MISSED_GOAL }) : t.stopWon(state) };
}

/** Square, so that it cannot pass for a marble. */
export const GOAL_SWATCH: Swatch = { colour: PALETTE.amber, glyph: '★' };

export const display: Display<State, Jump> = {
  lesson: t.lesson,
  goal: (state) => (isProblem(state) ? t.problemGoal() : t.goal()),
  readouts: (state, time) => [
    counted('pegs', t.pegs(), state.pegs),
    ...(isScoredByMoves(state)
      ? [{ label: t.moves(), text: String(stopScore(state)) }]
      : [{ label: t.jumps(), text: String(state.jumps) }, stopwatch(time)]),
  ],
  progress: t.progress,
  narrate(events, state) {
    const jump = events.at(-1);
    if (!jump) return undefined;
    const [from, over, to] = [jump.from, jump.over, jump.to].map((index) => holeName(state, index));
    return { text: '', detail: t.jumped({ from, over, to, pegs: state.pegs }) };
  },
  ending,
  thumbnail: ({ width, height, cells }) => ({ width, height, cells: Array.from(cells, (cell) => SWATCHES[cell]) }),
};
