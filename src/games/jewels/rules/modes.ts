import type { Size } from '../../../core/cell';
import { type Region, REGIONS } from '../../../core/contract/journey';
import type { Time } from '../../../core/contract/rules';
import { KINDS, SIZE } from './board';
import type { Goal } from './goals';

/** One or two goals, to be met within a number of swaps. */
export interface StopConfig {
  readonly mode: 'stop';
  readonly swaps: number;
  readonly kinds: number;
  readonly goals: readonly Goal[];
  readonly size: Size;
  /** Layers by cell, at the start. */
  readonly ice: readonly number[];
  /** By row: 1 where a conveyor carries it to the right, −1 to the left, and otherwise 0. */
  readonly belts: readonly number[];
  /** Whether it was dealt in free play, and is on no line. */
  readonly isSurprise: boolean;
}

/** A mode and its parameters. Level n runs from station n − 1 to station n. */
export type ModeConfig =
  | { readonly mode: 'levels' | 'relaxed' | 'thirty' | 'calm' }
  /** Levels, carried on after time ran out. */
  | { readonly mode: 'onward'; readonly firstLevel: number }
  | { readonly mode: 'daily'; readonly target: number }
  | StopConfig;

export const LEVEL_TIME: Time = 60_000;
export const LAST_STATION = 10;
const RELAXED_LEG = 1500;
/** In Calm, each leg crosses one region. */
const CALM_LEG = 3000;
const FIRST_LEG = 400;
const LEG_GROWTH = 200;
const LEG_STEEPENING = 25;

export const isTimed = ({ mode }: ModeConfig): boolean => mode === 'levels' || mode === 'onward';

export function swapLimit(config: ModeConfig): number {
  if (config.mode === 'stop') return config.swaps;
  if (config.mode === 'thirty') return 30;
  return config.mode === 'daily' ? 12 : Infinity;
}

export const kindsOf = (config: ModeConfig): number => (config.mode === 'stop' ? config.kinds : KINDS);

export const beltsOf = (config: ModeConfig): readonly number[] => (config.mode === 'stop' ? config.belts : []);

export const sizeOf = (config: ModeConfig): Size => (config.mode === 'stop' ? config.size : SIZE);

/** The score at which the train reaches a station. Modes counted in swaps have no stations to reach. */
export function scoreAt(config: ModeConfig, station: number): number {
  if (config.mode === 'relaxed') return station > LAST_STATION ? Infinity : station * RELAXED_LEG;
  if (config.mode === 'calm') return station * CALM_LEG;
  if (!isTimed(config)) return station === 0 ? 0 : Infinity;
  let score = 0;
  for (let leg = 0; leg < station; leg++) score += FIRST_LEG + leg * LEG_GROWTH + leg * leg * LEG_STEEPENING;
  return score;
}

/** The region that begins at one of Calm's stations. After the last comes the first again. */
export const regionAt = (station: number): Region => REGIONS[station % REGIONS.length];
