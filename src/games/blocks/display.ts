import type { Narration } from '../../core/contract/game';
import { counted, formatClock, formatCount, twoDigits } from '../../text/format';
import { MODES, SPRINT_LINES } from './rules/modes';
import { bottomOf, cellsOf, type Kind, type Piece } from './rules/pieces';
import { countGaps, effectOf, heightsOf, landed, rubbleRows } from './rules/stack';
import {
  type Award,
  type BlocksEvent,
  hasGravity,
  hasEvent,
  levelOf,
  findLock,
  previewsOf,
  type State,
} from './rules/state';

const CLEARS = ['', 'single', 'double', 'triple', 'four rows'];
const SPINS = { none: '', mini: 'mini T-spin', full: 'T-spin' };
const LYING = ['flat', 'upright', 'flat', 'upright'];
const HOOKED = ['hook up', 'hook right', 'hook down', 'hook left'];

const POSES: Record<Kind, readonly string[]> = {
  I: LYING,
  S: LYING,
  Z: LYING,
  J: HOOKED,
  L: HOOKED,
  T: ['pointing up', 'pointing right', 'pointing down', 'pointing left'],
  O: ['square', 'square', 'square', 'square'],
};

const joined = (parts: readonly (string | false | undefined)[], glue: string): string =>
  parts.filter(Boolean).join(glue);

/** 1:23.45 */
export const formatSplit = (time: number): string =>
  `${formatClock(time)}.${twoDigits(Math.floor((time % 1000) / 10))}`;

/** "T, pointing up, in columns 4 to 6" */
export function describePlace(piece: Piece): string {
  const columns = cellsOf(piece).map(({ x }) => x + 1);
  const [first, last] = [Math.min(...columns), Math.max(...columns)];
  const span = first === last ? `column ${first}` : `columns ${first} to ${last}`;
  return `${piece.kind}, ${POSES[piece.kind][piece.turn]}, in ${span}`;
}

function describePiece({ stack, piece }: State): string {
  const landing = landed(stack, piece);
  const { lines, gaps } = effectOf(stack, landing);
  const effects = [
    `Lands on row ${bottomOf(landing) + 1}`,
    lines > 0 && `clears ${counted(lines, 'row')}`,
    gaps > 0 ? `covers ${counted(gaps, 'gap')}` : 'covers no gap',
  ];
  return `${describePlace(piece)}, at row ${bottomOf(piece) + 1}. ${joined(effects, ', ')}.`;
}

const describeStack = ({ stack }: State): string =>
  stack.length === 0
    ? 'The well is empty.'
    : `Column heights: ${heightsOf(stack).join(', ')}. ${counted(countGaps(stack), 'covered gap')}.`;

const describeComing = (state: State): string =>
  joined([`Next: ${previewsOf(state).join(', ')}.`, state.held && `Holding ${state.held}.`], ' ');

/** Enough to play without seeing. */
export const describeWell = (state: State): string =>
  state.outcome === 'playing'
    ? `${describePiece(state)} ${describeStack(state)} ${describeComing(state)}`
    : `${endingOf(state).title}. ${describeStack(state)}`;

/** "Back-to-back T-spin double", or nothing for a piece that earned nothing. */
function nameAward({ lines, spin, isBackToBack, isPerfect }: Award): string {
  const name = isPerfect ? 'all clear' : joined([isBackToBack && 'back-to-back', SPINS[spin], CLEARS[lines]], ' ');
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function describeAward(award: Award, state: State): string {
  if (award.points === 0) return '';
  const name = joined([nameAward(award), award.combo > 0 && `combo ${award.combo}`], ', ');
  return `${name}: ${MODES[state.mode].goal === 'points' ? `+${formatCount(award.points)}` : progressOf(state)}.`;
}

/** Under gravity there is time to hear only of each new piece. */
export function narrate(events: readonly BlocksEvent[], state: State): Narration | undefined {
  const lock = findLock(events);
  if (!lock && !hasEvent(events, 'hold')) {
    return hasGravity(state) || events.length === 0 ? undefined : { text: '', detail: describePiece(state) };
  }
  const level = hasEvent(events, 'level') && `Level ${levelOf(state)}.`;
  const text = joined([lock && describeAward(lock.award, state), level], ' ');
  return { text, detail: hasGravity(state) && state.outcome === 'playing' ? state.piece.kind : describeWell(state) };
}

export const linesLeft = ({ mode, stack, tally }: State): number =>
  MODES[mode].goal === 'rubble' ? rubbleRows(stack) : Math.max(0, SPRINT_LINES - tally.lines);

export function progressOf(state: State): string {
  if (MODES[state.mode].goal !== 'points') return `${counted(linesLeft(state), 'row')} to go`;
  return hasGravity(state) ? `Level ${levelOf(state)}` : counted(state.tally.lines, 'line');
}

export function endingOf(state: State): { title: string; text: string } {
  const { goal } = MODES[state.mode];
  const [lines, pieces] = [counted(state.tally.lines, 'line'), counted(state.tally.pieces, 'piece')];
  if (state.outcome === 'won') {
    return goal === 'lines'
      ? { title: 'Forty lines', text: `${pieces} in ${formatSplit(state.since)}.` }
      : { title: 'Dug out', text: `You cleared the rubble with ${pieces}.` };
  }
  const reached = hasGravity(state) ? `, reaching level ${levelOf(state)}` : '';
  return {
    title: 'Topped out',
    text: `${lines} from ${pieces}${goal === 'points' ? reached : `, with ${progressOf(state)}`}.`,
  };
}
