import type { Swatch, Thumbnail } from '../../core/contract/game';
import type { Guide } from '../../core/contract/guide';
import { swatchOf } from './display';
import * as t from './locales/guide';
import { PIECES } from './rules/setup';

/** So that a kind is told by more than its colour. */
const GLYPHS = ['♥\uFE0E', '■', '⬢', '▲'];

/** A digit is a kind, `B` a ruby blast, and the rest are as in a stop's setup. */
function swatchFor(symbol: string): Swatch | undefined {
  const swatch = swatchOf(symbol === 'B' ? 0 : (PIECES[symbol] ?? Number(symbol)));
  return swatch && { ...swatch, glyph: { B: '✸', x: '×', L: '↓', Y: '♣\uFE0E' }[symbol] ?? GLYPHS[Number(symbol)] };
}

function picture(text: string): Thumbnail {
  const rows = text.split('/');
  return { width: rows[0].length, height: rows.length, cells: Array.from(rows.join(''), swatchFor) };
}

const PREVIEWS = new Map([
  ['levels', '...1/..23/.301/0122'],
  ['relaxed', '2323/3232/2323/3232'],
  ['thirty', '1203/00B0/3121/2313'],
  ['surprise', '1L20/2031/x1Y2/xxYY'],
  ['calm', '...1/.3../3332/2222'],
]);

export const guide: Guide = {
  help: [
    { title: t.swapTitle, text: t.swapHelp, pictures: ['203/010/321', '213/000/321', '213/.../321'].map(picture) },
    {
      title: t.specialsTitle,
      text: t.specialsHelp,
      pictures: ['2031/0100/3212', '2131/0000/3212', '2131/.B../3212'].map(picture),
    },
    { title: t.stopsTitle, text: t.stopsHelp, pictures: ['1L2/000/3x1', '.../1.2/3L1'].map(picture) },
    { title: t.ivyTitle, text: t.ivyHelp, pictures: ['123/231/Y12', '123/Y31/Y12'].map(picture) },
    { title: t.beltTitle, text: t.beltHelp, pictures: ['102/013/201', '102/301/201'].map(picture) },
    { title: t.scoreTitle, text: t.scoreHelp },
    { title: t.keyboardTitle, text: t.keyboardHelp, isForKeyboard: true },
  ],
  preview: ({ mode }) => ({ picture: picture(PREVIEWS.get(mode) ?? '0123/2301/1032/3210'), variant: mode }),
};
