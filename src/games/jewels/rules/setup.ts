import type { Setup } from '../../../core/contract/rules';
import { errorsFrom, excerpt, ok, type Result } from '../../../core/result';
import type * as messages from '../locales/errors';
import { AREA, CELLS, columnOf, CRATE, EMPTY, HOLE, IVY, type Jewel, LUGGAGE, rowOf } from './board';
import { SIDE, STRONG_CRATE } from './board';
import { TARGETS } from './goals';
import type { ModeConfig } from './modes';
import type { ParsedSetup } from './notation';
import { isPlayable } from './shuffle';

const err = errorsFrom<typeof messages>('jewels');

function parseConfig(text: string): ModeConfig | undefined {
  if (text === 'levels' || text === 'relaxed' || text === 'thirty' || text === 'calm') return { mode: text };
  if (/^onward[1-9]\d{0,2}$/.test(text)) return { mode: 'onward', firstLevel: Number(text.slice('onward'.length)) };
  return /^daily[1-9]\d{0,5}$/.test(text) ? { mode: 'daily', target: Number(text.slice('daily'.length)) } : undefined;
}

type Layout = Result<Omit<ParsedSetup, 'seed'>>;

/** What a stop's board may hold besides jewels. */
export const PIECES: Readonly<Record<string, Jewel | undefined>> = {
  '.': EMPTY,
  L: LUGGAGE,
  x: CRATE,
  X: STRONG_CRATE,
  Y: IVY,
  '#': HOLE,
};

/** What may stand before a row, and which way its conveyor then runs. */
const BELTS: Readonly<Record<string, number | undefined>> = { '<': -1, '>': 1 };

const parseJewel = (digit: string): Jewel => PIECES[digit] ?? Number.parseInt(digit, 36);

function parsePlain(mode: string, jewels: string): Layout {
  const config = parseConfig(mode);
  if (!config) return err('badMode', { text: excerpt(mode) });
  if (jewels.length !== AREA) return err('wrongSize', { needed: AREA, count: jewels.length });
  const invalid = /[^0-689a-eg-mv]/.exec(jewels);
  return invalid ? err('badJewel', { text: invalid[0] }) : ok({ config, board: Array.from(jewels, parseJewel) });
}

/** `stop,SWAPS,KINDS,GOAL[,GOAL]`, and rows joined by `/` in which a `*` after a cell is a layer of ice. */
function parseStop(mode: string, text: string): Layout {
  const [name, swaps, kinds, ...wanted] = mode.split(',');
  const goals = TARGETS.flatMap((target) =>
    wanted
      .filter((goal) => goal.replace(/\d+/, '') === target)
      .map((goal) => ({ target, count: Number(goal.slice(target.length)) })),
  );
  if (!/^(stop|surprise),[1-9]\d?,[4-7](,[a-z]+[1-9]\d?){1,2}$/.test(mode) || goals.length < wanted.length)
    return err('badMode', { text: excerpt(mode) });
  const lines = text.split('/');
  const belts = lines.map((line) => BELTS[line[0]] ?? 0);
  const rows = lines.map((line): string[] => line.match(/#|[0-689a-eg-mv.LxXY]\*{0,2}/g) ?? []);
  const size = { width: rows[0].length, height: rows.length };
  const isRead = rows.every((row, y) => row.join('') === lines[y].slice(Math.abs(belts[y])));
  if (!isRead || Math.max(size.width, size.height) > SIDE || rows.some((row) => row.length !== size.width))
    return err('badRows');
  const cells = CELLS.map((cell) => rows[rowOf(cell)]?.[columnOf(cell)] ?? '#');
  const ice = cells.map(({ length }) => length - 1);
  const isSurprise = name === 'surprise';
  return ok({
    config: { mode: 'stop', swaps: Number(swaps), kinds: Number(kinds), goals, size, ice, belts, isSurprise },
    board: cells.map((cell) => parseJewel(cell[0])),
  });
}

export function parseSetup(setup: Setup): Result<ParsedSetup> {
  const words = setup.split(' ', 4);
  if (words.length !== 3) return err('missingPart');
  const [mode, seed, jewels] = words;
  const layout = (/^(stop|surprise)/.test(mode) ? parseStop : parsePlain)(mode, jewels);
  if (!layout.ok) return layout;
  if (!/^[\da-z]{1,7}$/.test(seed)) return err('badSeed', { text: excerpt(seed) });
  return isPlayable(layout.value.board) ? ok({ ...layout.value, seed: Number.parseInt(seed, 36) }) : err('unplayable');
}
