import type { Thumbnail } from '../../core/contract/game';
import type { Guide } from '../../core/contract/guide';
import { Random } from '../../core/random';
import { COLOURS, GLYPHS } from './display';
import { variantKey } from './game';
import * as t from './locales/guide';
import { EMPTY } from './rules/board';
import { layoutIn } from './rules/layouts';
import { originIn, scoringIn, shapeOf } from './rules/setup';

function picture(position: string): Thumbnail {
  const rows = position.split('/');
  const cells = Array.from(rows.join(''), shapeOf).map((shape) =>
    shape === EMPTY ? undefined : { colour: COLOURS[shape], glyph: GLYPHS[shape] },
  );
  return { width: rows[0].length, height: rows.length, cells, isCleared: !cells.some(Boolean) };
}

export const guide: Guide = {
  help: [
    { title: t.removeTitle, text: t.removeText, pictures: ['203/111/023', '.../203/023'].map(picture) },
    {
      title: t.clearTitle,
      text: t.clearText,
      pictures: ['.0./.0./202', '.../.../22.', '.../.../...'].map(picture),
    },
    {
      title: t.saveTitle,
      text: t.saveText,
      pictures: ['1121/0021/1121/1121', '..1./111./111./111.'].map(picture),
    },
    { title: t.previewTitle, text: t.previewText },
    { title: t.scoringTitle, text: t.scoringText },
    { title: t.keyboardTitle, text: t.keyboardText, isForKeyboard: true },
  ],
  preview(prefs) {
    const { width, height, shapes } = layoutIn(prefs, 'upright');
    const random = new Random(1);
    const cells = Array.from({ length: width * height }, () => ({ colour: COLOURS[random.below(shapes)] }));
    return {
      picture: { width, height, cells },
      variant: variantKey({ board: { width, height }, shapes, scoring: scoringIn(prefs), origin: originIn(prefs) }),
    };
  },
};
