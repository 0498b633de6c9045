import type { Move, Setup } from '../../../core/contract/rules';
import { errorsFrom, excerpt, ok, type Result } from '../../../core/result';
import type * as messages from '../locales/errors';
import type { Kind } from './pieces';
import { SPRINT_START } from './sprint';
import { isFull, rubbleRow, WIDTH } from './stack';
import { type Goal, isMode, MODES, type ModeId, rowsLeft, type State } from './state';
import { startVersus, STRENGTHS } from './versus';

const err = errorsFrom<typeof messages>('blocks');

export const CLOCKWISE = 'C';
export const ANTICLOCKWISE = 'A';
export const DROP = 'X';
export const HOLD = 'H';

const travel = (letter: string, cells: number): Move[] => (cells === 0 ? [] : [cells === 1 ? letter : letter + cells]);

/** The move, if any, that takes a piece this many columns to the right, or to the left if negative. */
export const shiftBy = (columns: number): Move[] => travel(columns < 0 ? 'L' : 'R', Math.abs(columns));

export const lowerBy = (rows: number): Move[] => travel('D', rows);

/** Reads `L`, `R3` or `D12`. */
export function parseTravel(move: Move): { letter: string; cells: number } | undefined {
  const match = /^([LRD])([2-9]|[1-3]\d)?$/.exec(move);
  return match ? { letter: match[1], cells: Number(match[2] ?? 1) } : undefined;
}

/** `more` is Marathon's first level, the strength in Versus, or the column of the gap in each of Dig's rows, from the floor up. */
export const formatSetup = (mode: ModeId, seed: number, more = ''): Setup => `${mode} ${seed} ${more}`.trim();

type Start = Pick<State, 'mode' | 'stop' | 'versus' | 'sprint' | 'depth' | 'seed' | 'firstLevel' | 'stack' | 'queue'>;

const STOP = /^stop (lines|fours|spins|rubble|empty)(\d?) ([IOTSZJL]{1,7}) ([.#IOTSZJL/]{10,87})( hold)?$/;

/** Reads `stop lines2 OI #....#..##/######..## hold`. */
function parseStop(setup: Setup): Start | undefined {
  const match = STOP.exec(setup);
  if (!match) return undefined;
  const goal = match[1] as Goal;
  const queue = match[3].split('') as Kind[];
  const stack = match[4].split('/').reverse();
  const rows = rowsLeft(goal, stack, Number(match[2]));
  if (rows === 0 || stack.some((row) => row.length !== WIDTH || isFull(row) || !/[^.]/.test(row))) return undefined;
  return { mode: 'stop', stop: { goal, rows, left: rows, hasHold: !!match[5] }, seed: 0, firstLevel: 1, stack, queue };
}

export function parseSetup(setup: Setup): Result<Start> {
  const stop = parseStop(setup);
  if (stop) return ok(stop);
  const match = /^([a-z]{1,20}) (\d{1,10})(?: (\d{1,12}))?$/.exec(setup);
  if (!match || Number(match[2]) > 0xffff_ffff) return err('badSetup', { text: excerpt(setup) });
  const [, mode, seed, more] = match;
  if (!isMode(mode)) return err('badMode', { text: mode });
  const plain = { mode, seed: Number(seed), firstLevel: 1, stack: [], queue: [] };
  if (MODES[mode].goal === 'rubble') {
    if (!more) return err('noRubble');
    const stack = more.split('').map(Number).map(rubbleRow);
    return ok(mode === 'dig' ? { ...plain, stack, depth: stack.length } : { ...plain, stack });
  }
  const level = Number(more);
  if (mode === 'versus') {
    return STRENGTHS[level - 1] ? ok({ ...plain, versus: startVersus(level, plain.seed) }) : err('badStrength');
  }
  if (!more) return ok(mode === 'sprint' ? { ...plain, sprint: SPRINT_START } : plain);
  const isOffered = mode === 'marathon' && level >= 1 && level <= MODES[mode].gravity.length;
  return isOffered ? ok({ ...plain, firstLevel: level }) : err('badLevel', { mode, level });
}
