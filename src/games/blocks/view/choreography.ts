import { celebration, RAINBOW } from '../../../board/effects/celebration';
import { type Answer, type Beat, type Choreography, type Danger, type Leg } from '../../../board/effects/choreography';
import { flights, float, shake, sound } from '../../../board/effects/choreography';
import { beam, GOLD, ring, sparkle, WHITE } from '../../../board/effects/lights';
import { type Spray, spray } from '../../../board/effects/particles';
import type { Point } from '../../../core/cell';
import type { MoveSize, SoundName } from '../../../core/contract/cue';
import type { Time } from '../../../core/contract/rules';
import { PALETTE } from '../../../core/palette';
import * as t from '../locales/game';
import { bottomOf, cellsOf } from '../rules/pieces';
import { isFull, WIDTH } from '../rules/stack';
import { type Award, type BlocksEvent, findLock, hasEvent, isRankedByPoints, type Lock, levelOf } from '../rules/state';
import { type State, MODES, TIME_LIMIT, wellHeight } from '../rules/state';
import brick from './brick.svg';
import { burstsAt } from './painter';

const MIDDLE = (WIDTH - 1) / 2;
/** Words keep below the rows where a piece enters. */
const LEVEL_ROW = 4;
/** As a part of the well's height. */
const HIGH_STACK = 0.8;
/** A lower row would have its rays cut off by the floor. */
const LOWEST_CELEBRATION = 3;
const ROWS_A_LEG = 10;
const LAST_SECONDS = 10;
const SPARKS = { good: 2, great: 5 };
const STEERING: Readonly<Partial<Record<BlocksEvent['kind'], SoundName>>> = {
  shift: 'shunt',
  rotate: 'ratchet',
  hold: 'latch',
};
const DUST: Spray = {
  count: 4,
  colours: ['#F6EFE299'],
  shape: 'dot',
  size: 0.2,
  reach: 0.9,
  fall: -0.3,
  duration: 240,
};
const CHIPS = { colours: [WHITE, GOLD], shape: 'chip', size: 0.26, reach: 1.5, fall: 1.6, duration: 480 } as const;

/** From the rules' rows, which count up from the floor. */
const placeOf = (state: State, x: number, y: number): Point => ({ x, y: wellHeight(state) - y });

function sizeOf({ lines, spin, isPerfect }: Award, sent: number): MoveSize {
  if (lines === 4 || isPerfect || sent > 0 || (lines > 0 && spin !== 'none')) return 'great';
  return lines > 0 || spin !== 'none' ? 'good' : 'plain';
}

function nameOfClear({ lines, spin, isPerfect }: Award): string {
  if (isPerfect) return t.allClear();
  if (spin !== 'none') return t.spin();
  return lines === 4 ? t.four() : '';
}

/** Dust puffs out from under a piece that was dropped. */
function landing({ piece, by }: Lock, state: State): Beat[] {
  if (by === 'delay') return [sound('settle')];
  const feet = cellsOf(piece).filter(({ y }) => y === bottomOf(piece));
  return [sound('thud'), ...feet.map(({ x, y }) => spray(placeOf(state, x, y - 0.5), 0, DUST))];
}

/** Each row bursts from the piece outwards, as the painter takes its tiles away. */
function burstRows({ piece }: Lock, rows: readonly number[], state: State): Beat[] {
  return rows.flatMap((y) =>
    [0.5, 2.5, 4.5, 6.5, 8.5].map((x) =>
      spray(placeOf(state, x, y), burstsAt(piece, x), { ...CHIPS, count: rows.length > 2 ? 3 : 5 }),
    ),
  );
}

function fourRows(rows: readonly number[], state: State): Beat[] {
  const look = { colour: GOLD, width: 0.9, travel: 110, duration: 380 };
  const beams = rows.map((y, index) => {
    const ends = [placeOf(state, -0.5, y), placeOf(state, WIDTH - 0.5, y)];
    return beam(ends[index % 2], ends[1 - (index % 2)], 50 * index, look);
  });
  return [...beams, sound('peal')];
}

const spinning = (at: Point): Beat[] => [
  ...[0, 1, 2].map((index) => ring(at, 90 * index, 3 + index, PALETTE.violet, 520)),
  sparkle(at, 0, 2.6, WHITE, 600),
  sound('spin'),
];

/** The well is empty, so there is nothing for them to hide. */
function fireworks(state: State): Beat[] {
  const rockets = [2, 7, 4.5].map((x, index) => placeOf(state, x, wellHeight(state) * (0.4 + 0.12 * index)));
  const stars = { count: 18, shape: 'splinter', size: 0.36, reach: 3.4, fall: 1, duration: 700 } as const;
  return [
    ...rockets.map((at, index) => spray(at, 120 + 190 * index, { ...stars, colours: [RAINBOW[2 * index], WHITE] })),
    sound('fireworks', 120),
  ];
}

function answerLock(lock: Lock, state: State, before: State): Answer {
  const { award, piece, filled } = lock;
  const sent = (state.versus?.sent ?? 0) - (before.versus?.sent ?? 0);
  const size = sizeOf(award, sent);
  const beats = landing(lock, state);
  if (state.versus?.risen) beats.push(sound('rubble'), shake(0));
  if (size === 'plain') return { size, beats };
  const rows = filled.flatMap((row, y) => (isFull(row) ? y : []));
  const at = placeOf(state, MIDDLE, Math.max(LOWEST_CELEBRATION, bottomOf(piece) + 1));
  const many = (count: number): Point[] => Array<Point>(count).fill(at);
  if (size === 'great') beats.push(...celebration(at, 90, { width: WIDTH, height: wellHeight(state) }));
  beats.push(...burstRows(lock, rows, state));
  if (award.lines === 4) beats.push(...fourRows(rows, state));
  else if (award.lines > 0) beats.push(...rows.map((_, index) => sound('bell', 70 * index, award.combo + index)));
  if (award.combo > 0) beats.push(ring(at, 60, Math.min(6, 2 + award.combo), GOLD));
  if (award.spin !== 'none') beats.push(...spinning(placeOf(state, piece.x + 1, bottomOf(piece) + 1)));
  if (award.isPerfect) beats.push(...fireworks(state));
  if (sent > 0) beats.push(...flights(many(sent), 'rival', 150, { icon: brick }), sound('steam', 150));
  if (!state.versus) beats.push(...flights(many(award.lines), 'rows', 120, { colour: PALETTE.teal }));
  const hasPoints = isRankedByPoints(state);
  if (hasPoints) beats.push(...flights(many(SPARKS[size]), state.stop ? 'meter' : 'score', 150, { colour: GOLD }));
  const words = `${nameOfClear(award)}\n${hasPoints ? t.floatingPoints(award) : ''}`.trim();
  // Above where the next piece will land.
  const y = Math.max(LEVEL_ROW + 3, wellHeight(state) - state.stack.length - 4);
  if (words) beats.push(float({ x: MIDDLE, y }, 60, words));
  return { size, beats };
}

/** Rows from the rival fly to the bar where they wait. */
function attack(state: State, before: State): Beat[] {
  const rows = Math.max(1, (state.versus?.incoming ?? 0) - (before.versus?.incoming ?? 0));
  return [...flights(Array<string>(rows).fill('rival'), placeOf(state, -0.5, 0), 0, { icon: brick }), sound('horn')];
}

function answer(events: readonly BlocksEvent[], state: State, before: State): Answer {
  const lock = findLock(events);
  const { size, beats } = lock ? answerLock(lock, state, before) : { size: undefined, beats: [] };
  const steering = lock ? undefined : events.map(({ kind }) => STEERING[kind]).findLast(Boolean);
  const others: Beat[] = steering ? [sound(steering)] : [];
  if (hasEvent(events, 'attack')) others.push(...attack(state, before));
  if (hasEvent(events, 'level')) {
    others.push(float({ x: MIDDLE, y: LEVEL_ROW }, 0, t.levelNumber({ level: levelOf(state) })), sound('whistle', 250));
  }
  return { size, beats: [...beats, ...others] };
}

function danger(state: State, time: Time): Danger | undefined {
  if (state.outcome !== 'playing') return undefined;
  const seconds = Math.ceil((TIME_LIMIT - time) / 1000);
  if (state.mode === 'timed' && seconds <= LAST_SECONDS) return { beat: seconds, sound: 'clockTick', counter: 'time' };
  const isHigh = state.stack.length >= HIGH_STACK * wellHeight(state);
  return isHigh ? { beat: state.tally.pieces, sound: 'heartbeat' } : undefined;
}

/** Where there is no set number of rows to clear, the view changes every ten. */
function leg({ mode, tally: { lines } }: State): Leg | undefined {
  const isEndless = MODES[mode].goal === 'points' || MODES[mode].goal === 'versus';
  return isEndless ? { number: Math.floor(lines / ROWS_A_LEG), part: (lines % ROWS_A_LEG) / ROWS_A_LEG } : undefined;
}

export const choreography: Choreography<State, BlocksEvent> = { answer, danger, leg };
