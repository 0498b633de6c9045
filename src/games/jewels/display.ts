import type { Display, Narration, Readout, Swatch, Thumbnail } from '../../core/contract/game';
import type { Time } from '../../core/contract/rules';
import { PALETTE } from '../../core/palette';
import * as shared from '../../locales/game';
import { formatClock, formatCount } from '../../text/format';
import { countdown, counted } from '../../text/readouts';
import * as t from './locales/game';
import {
  type Cell,
  CRATE,
  EMPTY,
  isCrate,
  isFixed,
  isLoose,
  isSpecial,
  IVY,
  type Jewel,
  kindOf,
  LUGGAGE,
  PRISM,
  rowOf,
  SIDE,
  specialOf,
  STRONG_CRATE,
} from './rules/board';
import { type Goal, isExit, isMet, type Target } from './rules/goals';
import { beltsOf, isTimed, LAST_STATION, LEVEL_TIME, type ModeConfig, regionAt, scoreAt, sizeOf } from './rules/modes';
import { nameOf } from './rules/notation';
import { type JewelsEvent, type State, swapsLeft, type WaveEvent } from './rules/state';
import { hasBelts } from './rules/stirring';
import ruby from './art/ruby.svg';
import topaz from './art/topaz.svg';
import emerald from './art/emerald.svg';
import sapphire from './art/sapphire.svg';
import specials from './art/special.svg';
import ice from './art/ice.svg';
import crates from './art/crate.svg';
import luggage from './art/luggage.svg';
import ivy from './art/ivy.svg';

const { coral, amber, teal, blue, violet, lime, cream } = PALETTE;
const COLOURS = [coral, amber, teal, blue, violet, lime, cream, '#FFFFFF'];
const KIND_NAMES = [t.ruby, t.topaz, t.emerald, t.sapphire, t.amethyst, t.peridot, t.pearl, t.prism];
const WOOD = '#C98F4E';
const LEAF = '#4F9A45';
const PIECE_NAMES: Readonly<Record<Jewel, (() => string) | undefined>> = {
  [EMPTY]: t.empty,
  [LUGGAGE]: t.luggage,
  [CRATE]: t.crate,
  [STRONG_CRATE]: t.strongCrate,
  [IVY]: t.ivy,
};
export const ICONS: Readonly<Record<Target, string>> = {
  ruby,
  topaz,
  emerald,
  sapphire,
  specials,
  ice,
  crates,
  luggage,
  ivy,
};

export function colourOf(jewel: Jewel): string {
  if (jewel === IVY) return LEAF;
  return isCrate(jewel) ? WOOD : COLOURS[kindOf(jewel)];
}

export const stationName = (station: number): string => t.stationName({ station });

/** Calm's stations are named for their regions. */
export const placeName = ({ mode }: ModeConfig, station: number): string =>
  mode === 'calm' ? t.regionName({ region: regionAt(station) }) : stationName(station);

function describeJewel(jewel: Jewel): string {
  const kind = (PIECE_NAMES[jewel] ?? KIND_NAMES[kindOf(jewel)])();
  return isSpecial(jewel) && jewel !== PRISM ? t.specialJewel({ kind, special: specialOf(jewel) }) : kind;
}

export const hasExits = ({ goals }: State): boolean => goals.some(({ target }) => target === 'luggage');

export function describeCell(state: State, cell: Cell): string {
  const name = describeJewel(state.board[cell]);
  const piece = state.ice[cell] ? (state.ice[cell] > 1 ? t.onThickIce : t.onIce)({ piece: name }) : name;
  const way = beltsOf(state.config)[rowOf(cell)];
  if (way) return t.onBelt({ piece, isRight: way > 0 });
  return hasExits(state) && isExit(state.config, cell) ? t.atExit({ piece }) : piece;
}

function describeGoal({ config }: State): string {
  if (config.mode === 'stop') {
    const [first, second] = config.goals;
    return second ? t.twoGoals({ first: first.target, second: second.target }) : t.stopGoal(first);
  }
  if (config.mode === 'daily') return t.targetGoal(config);
  if (config.mode === 'calm') return t.calmGoal();
  if (isTimed(config)) return t.stationGoal();
  return config.mode === 'relaxed' ? t.relaxedGoal() : t.thirtyGoal();
}

const figure = (label: string, value: number): Readout => ({ label, text: formatCount(value) });

const goalReadout = (goal: Goal): Readout => ({
  ...counted(goal.target, t.targetName(goal), goal.count),
  icon: ICONS[goal.target],
});

function readouts(state: State, time: Time): Readout[] {
  const { config, score, level, swaps, deadline } = state;
  const points = counted('score', shared.score(), score);
  if (isTimed(config)) {
    const waiting = { label: shared.time(), text: formatClock(LEVEL_TIME) };
    return [points, figure(t.level(), level), deadline === undefined ? waiting : countdown(time, deadline)];
  }
  if (config.mode === 'relaxed')
    return [points, { label: t.station(), text: `${level - 1}/${LAST_STATION}` }, figure(t.swaps(), swaps)];
  if (config.mode === 'calm')
    return [points, figure(t.toGo(), scoreAt(config, level) - score), figure(t.swaps(), swaps)];
  const left = counted('swaps', t.swapsLeft(), swapsLeft(state));
  // On a line, the meter of stars stands for the score.
  if (config.mode === 'stop') return [...state.goals.map(goalReadout), left, ...(config.isSurprise ? [points] : [])];
  return config.mode === 'daily'
    ? [points, left, { ...figure(t.target(), config.target), isTarget: true }]
    : [points, left];
}

function progress(state: State): string {
  const { config, level } = state;
  if (isTimed(config)) return t.levelProgress({ level });
  const count = swapsLeft(state);
  return count < Infinity ? t.swapsProgress({ count }) : placeName(config, level - 1);
}

const sentences = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');

const has = (events: readonly JewelsEvent[], kind: JewelsEvent['kind']): boolean =>
  events.some((event) => event.kind === kind);

const lastWave = (events: readonly JewelsEvent[]): WaveEvent | undefined =>
  events.findLast((event) => event.kind === 'wave');

const describeWave = ({ multiplier, points, bursts, specials }: WaveEvent): string =>
  sentences(
    multiplier > 1
      ? t.cascadeWave({ multiplier, points: points * multiplier })
      : t.wave({ shape: bursts[0]?.shape, points }),
    ...specials.map(({ jewel, cell }) => t.specialMade({ special: specialOf(jewel), cell: nameOf(cell) })),
  );

const describeGoalsLeft = ({ goals }: State): string =>
  sentences(...goals.map((goal) => goal.count > 0 && t.goalLeft({ name: t.targetName(goal), count: goal.count })));

function describeAhead(state: State): string {
  const { config, score, level } = state;
  const count = swapsLeft(state);
  const points = scoreAt(config, level) - score;
  if (config.mode === 'calm') return t.pointsToRegion({ points, region: regionAt(level) });
  return count < Infinity ? t.swapsToGo({ count }) : t.pointsToGo({ points, station: stationName(level) });
}

const describeScore = (state: State): string =>
  sentences(t.scoreNow(state), describeGoalsLeft(state), state.phase === 'open' && describeAhead(state));

const describeArrival = ({ config, level }: State): string =>
  config.mode === 'calm'
    ? t.regionReached({ region: regionAt(level - 1) })
    : sentences(t.arrived({ station: stationName(level - 1) }), isTimed(config) && t.nextLevel({ level }));

function describeTurn(state: State): string {
  const { turn, level, deadline, score } = state;
  if (level > turn.level && deadline === undefined) return describeArrival(state);
  return (turn.multiplier > 1 ? t.cascadePoints : t.turnPoints)({ ...turn, points: score - turn.score });
}

function narrate(events: readonly JewelsEvent[], state: State): Narration | undefined {
  if (has(events, 'shuffle')) return { text: t.reshuffled(), detail: describeScore(state) };
  const spread = events.find((event) => event.kind === 'spread');
  if (spread)
    return { text: t.ivySpreads(), detail: sentences(t.ivyAt({ cell: nameOf(spread.cell) }), describeScore(state)) };
  if (has(events, 'carry')) return { text: t.beltMoves() };
  if (has(events, 'timeUp')) return { text: sentences(t.timeUp(), state.phase === 'closing' && t.cascadeCounts()) };
  const detail = (): string =>
    sentences(hasBelts(state.config) && !isMet(state) && t.beltMoves(), describeScore(state));
  if (has(events, 'settle')) return { text: describeTurn(state), detail: detail() };
  if (has(events, 'arrive')) return { text: describeArrival(state) };
  if (state.fired > 0) return { text: t.finale() };
  const wave = lastWave(events);
  return wave && { text: describeWave(wave) };
}

function resultOf(state: State): readonly [title: string, text: string] {
  const { config, level, score } = state;
  if (isMet(state)) return [t.goalReached(), t.spareResult({ count: state.fired })];
  if (config.mode === 'stop') return [t.outOfSwaps(), describeGoalsLeft(state)];
  if (config.mode === 'daily')
    return [score >= config.target ? t.targetReached() : t.targetMissed(), t.targetResult(config)];
  if (config.mode === 'relaxed' || config.mode === 'calm') return [t.relaxedOver(), t.relaxedResult(state)];
  if (config.mode === 'thirty') return [t.thirtyOver(), ''];
  return [t.outOfTime(), t.timedResult({ level, points: scoreAt(config, level) - score, station: stationName(level) })];
}

function ending(state: State): { title: string; text: string } {
  const [title, text] = resultOf(state);
  const multiplier = state.longestCascade;
  return { title, text: sentences(text, multiplier > 1 && t.cascadeResult({ multiplier })) };
}

export const swatchOf = (jewel: Jewel): Swatch | undefined =>
  isLoose(jewel) || isFixed(jewel) ? { colour: colourOf(jewel), round: jewel > EMPTY } : undefined;

function thumbnail({ config, board }: State): Thumbnail {
  const { width, height } = sizeOf(config);
  return { width, height, cells: board.filter((_, cell) => cell % SIDE < width && cell < height * SIDE).map(swatchOf) };
}

export const display: Display<State, JewelsEvent> = {
  lesson: t.lesson,
  goal: describeGoal,
  readouts,
  progress,
  narrate,
  ending,
  thumbnail,
};
