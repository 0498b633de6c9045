import { celebration } from '../../../board/effects/celebration';
import { type Answer, type Beat, type Choreography, type Danger, type Leg } from '../../../board/effects/choreography';
import { flights, float, sound } from '../../../board/effects/choreography';
import { GOLD, gather, ring, sparkle, WHITE } from '../../../board/effects/lights';
import { spray } from '../../../board/effects/particles';
import type { Point } from '../../../core/cell';
import type { MoveSize } from '../../../core/contract/cue';
import type { Time } from '../../../core/contract/rules';
import { colourOf, ICONS, placeName } from '../display';
import * as t from '../locales/game';
import { type Board, CELLS, type Cell, CRATE, columnOf, isJewel, isSpecial, kindOf } from '../rules/board';
import { IVY, type Jewel, LUGGAGE, pointOf, rowOf, STRONG_CRATE, swapped } from '../rules/board';
import { isMet, TARGETS, type Target } from '../rules/goals';
import { sizeOf, swapLimit } from '../rules/modes';
import { type JewelsEvent, POP_TIME, type State, swapsLeft, type WaveEvent } from '../rules/state';
import { LOOKS, type Shot, windUp } from './bursts';
import { crackIce, cutIvy, growIvy, knockCrate, landLuggage, shatterIce, splinterCrate } from './obstacles';
import { hasStations, nextLeg } from './signs';
import { type Staging, stagingOf } from './staging';

/** Shared among a wave's jewels, so that clearing the whole board costs no more to paint. */
const MOST_SHARDS = 64;
const MOST_SHOTS = 12;
const LONG_CASCADE = 5;
const SPARKS = { plain: 1, good: 2, great: 5 };
const LAST_SECONDS = 10;
const LAST_SWAPS = 3;
const PIECES_WANTED: Readonly<Partial<Record<Target, Jewel>>> = { crates: CRATE, luggage: LUGGAGE, ivy: IVY };
const STATION_SIGN = { x: 3.5, y: 0.5 };

/** A wave, with what it struck. */
interface Strike {
  readonly wave: WaveEvent;
  readonly staging: Staging;
  /** As it stood once any swap was made. */
  readonly board: Board;
  readonly before: State;
  readonly state: State;
}

function sizeOfWave({ wave, state, before }: Strike, hasBroken: boolean): MoveSize {
  const { bursts, specials, multiplier } = wave;
  const isCombination = bursts.length > 1 || bursts.some(({ shape }) => shape !== 'blast' && shape !== 'cross');
  // A finale's waves are many, and the move that earned them has had its celebration.
  if (isMet(before)) return 'good';
  if (isCombination || multiplier >= LONG_CASCADE || isMet(state)) return 'great';
  return hasBroken || bursts.length + specials.length > 0 || multiplier > 1 ? 'good' : 'plain';
}

function middleOf(cells: readonly Cell[]): Point {
  const mean = (of: (cell: Cell) => number): number => cells.reduce((sum, cell) => sum + of(cell), 0) / cells.length;
  return { x: mean(columnOf), y: mean(rowOf) };
}

function pops({ wave, staging, board }: Strike): Beat[] {
  const forged = wave.specials.flatMap(({ from }) => from);
  const cells = wave.emptied.filter((cell) => isJewel(board[cell]) && !forged.includes(cell));
  const count = Math.min(5, Math.ceil(MOST_SHARDS / cells.length));
  const shards = { count, shape: 'shard', size: 0.15, reach: 0.85, fall: 0.7, duration: 400 } as const;
  return cells.map((cell) =>
    spray(pointOf(cell), staging.hitsAt[cell] + 50, { ...shards, colours: [colourOf(board[cell])] }),
  );
}

function forges({ wave, staging: { startsAt } }: Strike): Beat[] {
  return wave.specials.flatMap(({ cell, jewel }) => [
    gather(pointOf(cell), 0, startsAt + POP_TIME, 1.6, colourOf(jewel)),
    ring(pointOf(cell), startsAt + POP_TIME, 1.2, GOLD),
    sparkle(pointOf(cell), startsAt + POP_TIME, 1.1),
    sound('forge', startsAt),
  ]);
}

function shots({ wave, staging: { firesAt, hitsAt }, state }: Strike): Beat[] {
  const size = sizeOf(state.config);
  const all = wave.bursts.map(
    (burst, rank): Shot => ({ burst, rank, size, hitsAt, at: pointOf(burst.cell), start: firesAt[rank] }),
  );
  return [
    ...all.slice(0, 1).flatMap(windUp),
    ...all.slice(0, MOST_SHOTS).flatMap((shot) => LOOKS[shot.burst.shape](shot)),
  ];
}

function obstacles({ wave, staging, board, before, state }: Strike): Beat[] {
  return CELLS.flatMap((cell) => {
    const struck = [pointOf(cell), staging.hitsAt[cell]] as const;
    if (state.ice[cell] < before.ice[cell]) return (state.ice[cell] > 0 ? crackIce : shatterIce)(...struck);
    if (board[cell] === STRONG_CRATE && wave.board[cell] === CRATE) return knockCrate(...struck);
    if (!wave.emptied.includes(cell)) return [];
    if (board[cell] === CRATE) return splinterCrate(...struck);
    if (board[cell] === IVY) return cutIvy(...struck);
    return board[cell] === LUGGAGE ? landLuggage(...struck) : [];
  });
}

function cellsGiving(target: Target, { wave, board, before, state }: Strike): Cell[] {
  const taken = [...wave.emptied, ...wave.specials.map(({ cell }) => cell)];
  if (target === 'ice') return taken.filter((cell) => before.ice[cell] > 0 && state.ice[cell] === 0);
  if (target === 'specials') return taken.filter((cell) => isSpecial(board[cell]));
  if (target in PIECES_WANTED) return taken.filter((cell) => board[cell] === PIECES_WANTED[target]);
  return taken.filter((cell) => isJewel(board[cell]) && kindOf(board[cell]) === TARGETS.indexOf(target));
}

/** Only what still counts towards a goal flies to it. */
function goalFlights(strike: Strike): Beat[] {
  const { before, state, staging } = strike;
  return state.goals.flatMap(({ target, count }, index) => {
    const cells = cellsGiving(target, strike).slice(0, before.goals[index].count - count);
    const start = 60 + Math.max(...cells.map((cell) => staging.hitsAt[cell]));
    return flights(cells.map(pointOf), target, start, { icon: ICONS[target] });
  });
}

function answerWave(strike: Strike): Required<Answer> {
  const { wave, staging, state } = strike;
  const breaking = obstacles(strike);
  const size = sizeOfWave(strike, breaking.length > 0);
  const [first] = wave.bursts;
  const at = first ? pointOf(first.cell) : middleOf(wave.emptied);
  // A prism's hit comes once its rays have found their jewels.
  const hit = first ? staging.hitsAt[first.cell] : staging.startsAt;
  const rise = wave.multiplier - 1;
  const hasMeter = state.config.mode === 'stop' && !state.config.isSurprise;
  const beats = [
    ...(size === 'great' ? celebration(at, hit, sizeOf(state.config)) : []),
    ...(wave.multiplier > 1 ? [ring(at, hit, 1 + 0.3 * Math.min(rise, LONG_CASCADE), WHITE)] : []),
    ...[shots, forges, pops, goalFlights].flatMap((part) => part(strike)),
    ...breaking,
    ...flights(Array<Point>(SPARKS[size]).fill(at), hasMeter ? 'meter' : 'score', hit + 120, {
      colour: GOLD,
    }),
    float({ x: at.x, y: at.y - 0.9 }, hit + 40, t.floatingPoints(wave)),
    sound('glassPop', staging.startsAt, rise),
    sound('glassLand', staging.landsAt),
  ];
  return { size, beats };
}

function answer(events: readonly JewelsEvent[], state: State, before: State): Answer {
  const has = (kind: JewelsEvent['kind']): boolean => events.some((event) => event.kind === kind);
  const others = [
    ...(has('arrive')
      ? [sound('whistle', 200), float(STATION_SIGN, 200, placeName(state.config, state.level - 1))]
      : []),
    ...(has('shuffle') ? [sound('glassScatter')] : []),
    ...(has('carry') ? [sound('conveyor')] : []),
    ...events.flatMap((event) => (event.kind === 'spread' ? growIvy(pointOf(event.cell), 0) : [])),
  ];
  // Several waves come in one scene only after a stall, or a step in a replay. The last is the one that is seen.
  const waves = events.filter((event) => event.kind === 'wave');
  const wave = waves.at(-1);
  if (!wave) return { beats: others };
  const previous = events[events.indexOf(wave) - 1];
  const swap = previous?.kind === 'swap' ? previous : undefined;
  const start = waves.at(-2)?.board ?? before.board;
  const board = swap ? swapped(start, swap) : start;
  const { size, beats } = answerWave({ wave, board, before, state, staging: stagingOf(wave, swap !== undefined) });
  return { size, beats: [...beats, ...others, ...(swap ? [sound('swish')] : [])] };
}

function danger(state: State, time: Time): Danger | undefined {
  if (state.phase !== 'open') return undefined;
  const seconds = Math.ceil(((state.deadline ?? Infinity) - time) / 1000);
  if (seconds <= LAST_SECONDS) return { beat: seconds, sound: 'clockTick', counter: 'time' };
  const swaps = swapsLeft(state);
  // A short stop is not in danger before it has begun.
  return swaps <= LAST_SWAPS && state.swaps > 0 ? { beat: swaps, sound: 'heartbeat', counter: 'swaps' } : undefined;
}

function leg(state: State): Leg | undefined {
  const { config, score, swaps } = state;
  if (hasStations(state)) return nextLeg(state);
  if (config.mode === 'stop') return undefined;
  return { number: 0, part: config.mode === 'daily' ? score / config.target : swaps / swapLimit(config) };
}

export const choreography: Choreography<State, JewelsEvent> = { answer, danger, leg };
