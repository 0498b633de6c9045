import type { Size } from '../../core/cell';
import type { Game, Variant } from '../../core/contract/game';
import type { Message } from '../../core/contract/message';
import { type Option, type Prefs, plainChoices, SWITCH } from '../../core/contract/options';
import * as shared from '../../locales/game';
import { controls, type GestureState } from './controls';
import { dealer } from './deal';
import { display } from './display';
import * as t from './locales/game';
import * as menu from './locales/menu';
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
  const byScore = { measure: shared.score(), better: 'higher', ranks: 'all' } as const;
  if (key === 'stop') return { ...byScore, name: t.stop(), ranks: 'wins' };
  const match = VARIANT_KEY.exec(key);
  if (!match) return { ...byScore, name: shared.ownBoard() };
  const [, width, height, shapes, scoring, origin] = match;
  return { ...byScore, name: t.size({ width, height }), detail: t.variantDetail({ shapes, scoring, origin }) };
}

export const game: Game<State, Removal, GestureState> = {
  rules,
  dealer,
  controls,
  menu: {
    modes: [
      { id: 'regular', name: menu.regular, line: menu.regularLine },
      { id: 'small', name: menu.small, line: menu.smallLine },
      { id: 'medium', name: menu.medium, line: menu.mediumLine },
      { id: 'large', name: menu.large, line: menu.largeLine },
      { id: 'tournament', name: menu.tournament, line: menu.tournamentLine },
      { id: 'custom', name: menu.custom, line: menu.customLine },
    ],
    dealOptions: [
      customNumber('width', menu.width, 4, LONGEST_SIDE, '12'),
      customNumber('height', menu.height, 4, LONGEST_SIDE, '12'),
      customNumber('shapes', menu.shapes, 3, 5, '4'),
      {
        ...choice('scoring', menu.scoring, { standard: menu.standard, classic: menu.classic }, menu.scoringNote),
        isRare: true,
      },
      { ...choice('deal', menu.deal, { clearable: menu.clearable, random: menu.random }), isRare: true },
    ],
    options: [
      choice(
        'tiles',
        menu.tileSize,
        { fit: menu.fitTiles, large: menu.largeTiles, huge: menu.hugeTiles },
        menu.tileSizeNote,
      ),
      { key: 'twice', label: menu.tapTwice, note: menu.tapTwiceNote, choices: SWITCH, initial: 'off' },
      { key: 'counts', label: menu.showCounts, choices: SWITCH, initial: 'off', isRare: true },
      { key: 'par', label: menu.showPar, note: menu.showParNote, choices: SWITCH, initial: 'off', isRare: true },
    ],
    prefsOf,
  },
  flow: { canUndo: () => true, positionKey: ({ board }) => board.cells.join() },
  scoring: {
    variantOf: variantKey,
    variant,
    stats: [
      { key: 'largest', label: menu.largestGroup, over: 'most', isHeadline: true, read: ({ largest }) => largest },
      { key: 'left', label: menu.tilesLeft, over: 'mean', isHeadline: true, read: ({ board }) => tilesLeft(board) },
      { key: 'groups', label: menu.groupsRemoved, over: 'total', read: ({ moves }) => moves },
    ],
  },
  display,
  coaching: ['par', 'outlook', 'review'],
};
