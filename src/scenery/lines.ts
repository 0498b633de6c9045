// What tells one game's line from another: its colour, and the shape of its track on the map.
import type { Point } from '../core/cell';
import { REGIONS, regionsBefore, STOPS_IN_REGION } from '../core/contract/journey';
import type { Station } from '../core/stations';

export const REGION_HEIGHT = 1200;
const FIRST_STOP = 150;
const STOP_GAP = 100;
const SWING = 104;

interface Line {
  readonly paint: string;
  /** How far across the track is, from −1 to 1, after so many gaps between stops. It repeats within twelve. */
  readonly sway: (gaps: number) => number;
}

const wave = (gaps: number, period: number): number => Math.sin((2 * Math.PI * gaps) / period);

const LINES: readonly Line[] = [
  // Meanders.
  { paint: '#c73a26', sway: (gaps) => wave(gaps, 6) },
  // Square bends.
  { paint: '#2f62c4', sway: (gaps) => Math.tanh(12 * wave(gaps + 0.5, 6)) },
  // A zigzag.
  { paint: '#12806c', sway: (gaps) => Math.asin(wave(gaps + 1, 4)) / (Math.PI / 2) },
  // Long sweeps.
  { paint: '#a65200', sway: (gaps) => -wave(gaps, 12) },
  // Scallops.
  { paint: '#8a3fb5', sway: (gaps) => 1 - 2 * Math.abs(wave(gaps, 6)) },
];

export const paintOfLine = (line: number): string => LINES[line % LINES.length].paint;

/** A place on a line's track, from the middle of the map's bottom edge, with y upwards. */
export function trackAt(line: number, y: number): Point {
  return { x: Math.round(SWING * LINES[line % LINES.length].sway((y - FIRST_STOP) / STOP_GAP)), y };
}

/** The map shows one lap of the regions at a time. */
export function placeOf({ line, number }: Station): Point {
  const region = regionsBefore(number) % REGIONS.length;
  return trackAt(line, region * REGION_HEIGHT + FIRST_STOP + ((number - 1) % STOPS_IN_REGION) * STOP_GAP);
}
