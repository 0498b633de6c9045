import type { Size } from '../../core/cell';
import type { Game, Variant } from '../../core/contract/game';
import type { Message } from '../../core/contract/message';
import { type Option, plainChoices, type Prefs, SWITCH } from '../../core/contract/options';
import * as shared from '../../locales/game';
import { formatScore } from '../../text/format';
import { controls, type GestureState } from './controls';
import { display } from './display';
import * as t from './locales/game';
import { type Removal, rules, type State } from './rules';
import { LONGEST_SIDE, tilesLeft } from './rules/board';
import { LAYOUTS } from './rules/layouts';
import type { Start } from './rules/setup';

/** An option whose first choice is the default. */
function choice(key: string, label: Message, labels: Record<string, Message>, note?: Message): Option {
  const choices = Object.entries(labels).map(([value, label]) => ({ value, label }));
  return { key, label, note, choices, initial: choices[0].value };
}

function customNumber(key: string, label: Message, least: number, most: number, initial: string): Option {
  const values = Array.from({ length: most - least + 1 }, (_, step) => String(least + step));
  return { key, label, choices: plainChoices(values), initial, modes: ['custom'] };
}

const VARIANT_KEY = /^(\d\d?)x(\d\d?)-(\d\d?)-(standard|classic)-(clearable|random)$/;

export const variantKey = ({
  board,
  shapes,
  scoring,
  origin,
}: Omit<Start, 'board'> & { board: Size; shapes: number }): string =>
  origin === 'own' || origin === 'stop' ? origin : `${board.width}x${board.height}-${shapes}-${scoring}-${origin}`;

function prefsOf(key: string): Prefs {
  const [, width, height, shapes, scoring, deal] = VARIANT_KEY.exec(key) ?? [];
  const sizes = [`${width} ${height} ${shapes}`, `${height} ${width} ${shapes}`];
  const preset = Object.entries(LAYOUTS).find(([, its]) => sizes.includes(`${its.width} ${its.height} ${its.shapes}`));
  return deal ? { mode: preset?.[0] ?? 'custom', width, height, shapes, scoring, deal } : {};
}

function variant(key: string): Variant {
  const byScore = { measure: shared.score(), better: 'higher', ranks: 'all', format: formatScore } as const;
  if (key === 'stop') return { ...byScore, name: t.stop(), ranks: 'wins' };
  const match = VARIANT_KEY.exec(key);
  if (!match) return { ...byScore, name: shared.ownBoard() };
  const [, width, height, shapes, scoring, origin] = match;
  return { ...byScore, name: t.size({ width, height }), detail: t.variantDetail({ shapes, scoring, origin }) };
}

export const game: Game<State, Removal, GestureState> = {
  rules,
  controls,
  menu: {
    modes: [
      { id: 'regular', name: t.regular, line: t.regularLine },
      { id: 'small', name: t.small, line: t.smallLine },
      { id: 'medium', name: t.medium, line: t.mediumLine },
      { id: 'large', name: t.large, line: t.largeLine },
      { id: 'tournament', name: t.tournament, line: t.tournamentLine },
      { id: 'custom', name: t.custom, line: t.customLine },
    ],
    dealOptions: [
      customNumber('width', t.width, 4, LONGEST_SIDE, '12'),
      customNumber('height', t.height, 4, LONGEST_SIDE, '12'),
      customNumber('shapes', t.shapes, 3, 5, '4'),
      {
        ...choice('scoring', t.scoring, { standard: t.standard, classic: t.classic }, t.scoringNote),
        isRare: true,
      },
      { ...choice('deal', t.deal, { clearable: t.clearable, random: t.random }), isRare: true },
    ],
    options: [
      choice('tiles', t.tileSize, { fit: t.fitTiles, large: t.largeTiles, huge: t.hugeTiles }, t.tileSizeNote),
      { key: 'twice', label: t.tapTwice, note: t.tapTwiceNote, choices: SWITCH, initial: 'off' },
      { key: 'counts', label: t.showCounts, choices: SWITCH, initial: 'off', isRare: true },
      { key: 'par', label: t.showPar, note: t.showParNote, choices: SWITCH, initial: 'off', isRare: true },
    ],
    prefsOf,
  },
  flow: { canUndo: () => true, positionKey: ({ board }) => board.cells.join() },
  scoring: {
    variantOf: variantKey,
    variant,
    stats: [
      { key: 'largest', label: t.largestGroup, over: 'most', isHeadline: true, read: ({ largest }) => largest },
      { key: 'left', label: t.tilesLeft, over: 'mean', isHeadline: true, read: ({ board }) => tilesLeft(board) },
      { key: 'groups', label: t.groupsRemoved, over: 'total', read: ({ moves }) => moves },
    ],
  },
  display,
  coaching: ['par', 'outlook', 'review'],
};
