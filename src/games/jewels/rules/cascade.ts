import type { Step, Time } from '../../../core/contract/rules';
import { Random } from '../../../core/random';
import { columnOf, KINDS, rowOf } from './board';
import { LAST_STATION, scoreAt } from './modes';
import { BOUNCE_TIME, BURST_TIME, type Fall, FALL_TIMES, type JewelsEvent, POP_TIME, type State } from './state';
import { collapse, type Wave } from './wave';

export const pauseBeforeFall = ({ bursts }: Wave): Time => (bursts.length > 0 ? BURST_TIME : POP_TIME);

/** All the columns that a wave empties land at one scheduled tick, unless one was to land later anyway. */
function fallsAfter(falls: State['falls'], wave: Wave, multiplier: number, at: Time): State['falls'] {
  const gaps = falls.map((_, column) => wave.emptied.filter((cell) => columnOf(cell) === column).map(rowOf));
  const longest = Math.max(...gaps.map(({ length }) => length));
  const landsAt = at + pauseBeforeFall(wave) + FALL_TIMES[longest] + BOUNCE_TIME;
  const joined = (fall: Fall | undefined, rows: number): Fall => ({
    rows: Math.max(rows, fall?.rows ?? 0),
    landsAt: Math.max(landsAt, fall?.landsAt ?? 0),
    multiplier: Math.max(multiplier, fall?.multiplier ?? 0),
  });
  return falls.map((fall, column) => (gaps[column].length > 0 ? joined(fall, Math.max(...gaps[column]) + 1) : fall));
}

/** Reaching a station stops the clock, even just after it ran out. */
function advanceLevel(state: State): State {
  let { level } = state;
  while (state.score >= scoreAt(state.config, level)) level++;
  if (level === state.level) return state;
  const isLastStation = state.config.mode === 'relaxed' && level > LAST_STATION;
  return { ...state, level, deadline: undefined, phase: isLastStation ? 'closing' : 'open' };
}

/** Scores a wave, and starts the fall that follows it. */
export function applyWave(before: State, wave: Wave, multiplier: number, at: Time): Step<State, JewelsEvent> {
  const streams = before.refills.map((seed) => new Random(seed));
  const board = collapse(before.board, wave, (column) => streams[column].below(KINDS));
  const state = advanceLevel({
    ...before,
    board,
    falls: fallsAfter(before.falls, wave, multiplier, at),
    refills: streams.map(({ seed }) => seed),
    score: before.score + wave.points * multiplier,
    turn: { ...before.turn, multiplier: Math.max(before.turn.multiplier, multiplier) },
    longestCascade: Math.max(before.longestCascade, multiplier),
    specialsMade: before.specialsMade + wave.specials.length,
  });
  const events: JewelsEvent[] = [{ kind: 'wave', ...wave, multiplier, board }];
  if (state.level > before.level) events.push({ kind: 'arrive' });
  return { state, events, endsTurn: false };
}
