import type { Pad } from '../../core/contract/controls';
import type { Move } from '../../core/contract/rules';
import { ANTICLOCKWISE, CLOCKWISE, DROP, HOLD, lowerBy, shiftBy } from './rules/notation';

export type Command = 'left' | 'right' | 'down' | 'rotate' | 'unrotate' | 'drop' | 'hold';

/** A key or a pad that is down, and repeating. */
export interface Repeat {
  readonly command: Command;
  readonly source: 'key' | 'pad';
  readonly due: number;
}

interface Pace {
  readonly delay: number;
  readonly interval: number;
}

export const MOVES: Readonly<Record<Command, readonly Move[]>> = {
  left: shiftBy(-1),
  right: shiftBy(1),
  down: lowerBy(1),
  rotate: [CLOCKWISE],
  unrotate: [ANTICLOCKWISE],
  drop: [DROP],
  hold: [HOLD],
};

export const KEYS: Readonly<Record<string, Command>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowDown: 'down',
  ArrowUp: 'rotate',
  x: 'rotate',
  z: 'unrotate',
  ' ': 'drop',
  // Space belongs to a button while one has the focus.
  v: 'drop',
  c: 'hold',
};

// The left thumb steers; the right one rotates and drops.
export const PADS: readonly (Pad & { readonly id: Command })[] = [
  { id: 'hold', label: 'Hold', icon: 'M4 13v7h16v-7M12 15V4M8 8l4-4 4 4' },
  { id: 'left', label: 'Left', icon: 'M15 5l-7 7 7 7' },
  { id: 'right', label: 'Right', icon: 'M9 5l7 7-7 7' },
  { id: 'down', label: 'Down', icon: 'M5 9l7 7 7-7' },
  { id: 'rotate', label: 'Rotate', icon: 'M19.5 14A8 8 0 1 1 18 7l2 2M20 4v5h-5', primary: true },
  { id: 'drop', label: 'Drop', icon: 'M12 4v11M7 10l5 5 5-5M5 20h14' },
];

export const PACES: Readonly<Record<string, Pace>> = {
  slow: { delay: 300, interval: 100 },
  medium: { delay: 180, interval: 45 },
  fast: { delay: 120, interval: 20 },
};

const isSideways = ({ command }: Repeat): boolean => command === 'left' || command === 'right';

/** Of Left and Right held together, only the later one repeats. */
export const activeRepeats = (repeats: readonly Repeat[]): Repeat[] =>
  repeats.filter((repeat) => !isSideways(repeat) || repeat === repeats.findLast(isSideways));

export const released = (repeats: readonly Repeat[], command: Command): Repeat[] =>
  repeats.filter((repeat) => repeat.command !== command);

export function pressed(repeats: readonly Repeat[], repeat: Repeat): Repeat[] {
  const others = released(repeats, repeat.command);
  return isSideways(repeat) || repeat.command === 'down' ? [...others, repeat] : others;
}

/** A sideways key stays charged for the next piece, as keyboard players expect. Nothing else carries over. */
export const carriedOver = (repeats: readonly Repeat[]): Repeat[] =>
  repeats.filter((repeat) => repeat.source === 'key' && isSideways(repeat));
