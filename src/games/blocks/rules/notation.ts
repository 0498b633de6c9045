import { ok, type Result } from '../../../core/result';
import { err } from './errors';
import type { Move, Setup } from '../../../core/contract/rules';
import { quoted } from '../../../text/format';
import { isMode, MODES, type ModeId } from './modes';
import { EMPTY, RUBBLE, type Stack, WIDTH } from './stack';

export interface ParsedSetup {
  readonly mode: ModeId;
  readonly seed: number;
  readonly firstLevel: number;
  readonly stack: Stack;
}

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

/** `more` is Marathon's first level, or the column of the gap in each of the daily's rows, from the floor up. */
export const formatSetup = (mode: ModeId, seed: number, more = ''): Setup => `${mode} ${seed} ${more}`.trim();

const rubbleRow = (gap: string): string => (RUBBLE.repeat(Number(gap)) + EMPTY).padEnd(WIDTH, RUBBLE);

export function parseSetup(setup: Setup): Result<ParsedSetup> {
  const match = /^([a-z]{1,20}) (\d{1,10})(?: (\d{1,12}))?$/.exec(setup);
  if (!match || Number(match[2]) > 0xffff_ffff) return err(`${quoted(setup)} is not a deal of Blocks.`);
  const [, mode, seed, more] = match;
  if (!isMode(mode)) return err(`Blocks has no mode called ${quoted(mode)}.`);
  return withMore({ mode, seed: Number(seed), firstLevel: 1, stack: [] }, more);
}

function withMore(opening: ParsedSetup, more: string | undefined): Result<ParsedSetup> {
  const { name, goal, gravity } = MODES[opening.mode];
  if (goal === 'rubble') {
    return more ? ok({ ...opening, stack: more.split('').map(rubbleRow) }) : err('The deal has no rubble to dig.');
  }
  if (more === undefined) return ok(opening);
  const firstLevel = Number(more);
  const isOffered = opening.mode === 'marathon' && firstLevel >= 1 && firstLevel <= gravity.length;
  return isOffered ? ok({ ...opening, firstLevel }) : err(`${name} cannot begin at level ${firstLevel}.`);
}
