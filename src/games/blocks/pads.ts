import type { Pad } from '../../core/contract/controls';
import type { Prefs } from '../../core/contract/options';
import { ACTIONS, hasPads } from './options';
import { hasHold, type State } from './rules/state';
import type { Command } from './strokes';

const ICONS: Readonly<Record<Command, string>> = {
  hold: 'M4 13v7h16v-7M12 15V4M8 8l4-4 4 4',
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  down: 'M5 9l7 7 7-7',
  rotate: 'M19.5 14A8 8 0 1 1 18 7l2 2M20 4v5h-5',
  unrotate: 'M4.5 14A8 8 0 1 0 6 7L4 9M4 4v5h5',
  flip: 'M5 19v-8a6 6 0 0 1 12 0v8M13 15l4 4 4-4',
  drop: 'M12 4v11M7 10l5 5 5-5M5 20h14',
};

const ROW: readonly Command[] = ['hold', 'left', 'right', 'down', 'rotate', 'drop'];

type Cluster = readonly (readonly (Command | undefined)[])[];

/** The rows under each thumb. One steers, and the other rotates. */
const LAYOUTS: Readonly<Record<string, readonly Cluster[] | undefined>> = {
  corners: [
    [
      ['hold', 'down'],
      ['left', 'right'],
    ],
    [
      ['flip', 'drop'],
      ['unrotate', 'rotate'],
    ],
  ],
  cross: [
    [
      [undefined, 'drop'],
      ['left', 'down', 'right'],
    ],
    [
      ['flip', 'hold'],
      ['unrotate', 'rotate'],
    ],
  ],
};

const padsFor = (command: Command | undefined, place?: Pad['place']): Pad[] =>
  ACTIONS.filter(({ value }) => value === command).map(({ value: id, label }) => ({
    id,
    label: label(),
    icon: ICONS[id],
    primary: id === 'rotate',
    place,
  }));

const clusterPads = (rows: Cluster, thumb: number): Pad[] =>
  rows.flatMap((commands, y) => commands.flatMap((command, x) => padsFor(command, { thumb, x, y })));

export function padsOf(state: State, prefs: Prefs): Pad[] {
  if (!hasPads(prefs)) return [];
  const pads = LAYOUTS[prefs.layout]?.flatMap(clusterPads) ?? ROW.flatMap((command) => padsFor(command));
  return pads.filter(({ id }) => id !== 'hold' || hasHold(state));
}
