import type { Thumbnail } from '../../core/contract/game';
import type { Guide } from '../../core/contract/guide';
import { PALETTE } from '../../core/palette';
import { GOAL_SWATCH, SWATCHES } from './display';
import * as t from './locales/guide';
import { BOOK } from './rules';
import type { Board } from './rules/board';
import { boardOf, CENTRAL_RECORD, chosenProblem } from './rules/book';
import { STARTS } from './rules/starts';

/** `J` is the marble to watch, and `G` and `g` are the goal hole with a marble and without. */
const LOOKS: typeof SWATCHES = {
  ...SWATCHES,
  J: { colour: PALETTE.coral, round: true, glyph: '•' },
  G: { ...SWATCHES.x, glyph: GOAL_SWATCH.glyph },
  g: GOAL_SWATCH,
};

function pictureOf(drawing: string): Thumbnail {
  const rows = drawing.split('/');
  const width = Math.max(...rows.map((row) => row.length));
  const cells = rows.flatMap((row) => Array.from(row.padEnd(width, '#'), (symbol) => LOOKS[symbol]));
  return { width, height: rows.length, cells };
}

const picturesOf = (...drawings: string[]): Thumbnail[] => drawings.map(pictureOf);

/** Puzzles are dealt afresh, so this one stands for them all. */
const PUZZLE = '##ooo##/##oxo##/oxxoxoo/ooxoxxo/oooxxoo/##ooo##/##ooo##';
/** A thumbnail has no half cells, so the rows are spread out to centre them. */
const TRIANGLE = '####o/#/###x#x/#/##x#x#x/#/#x#x#x#x/#/x#x#x#x#x';

/** The goal is gold even under a marble, since a star alone is too small to see in a list. */
function problemPicture({ cells, finish, lattice }: Board): Thumbnail {
  const symbols = Array.from(cells, (cell, index) => (index === finish ? 'g' : cell));
  const side = Math.sqrt(symbols.length);
  const rows = Array.from({ length: side }, (_, y) => symbols.slice(y * side, (y + 1) * side));
  if (lattice === 'square') return pictureOf(rows.map((row) => row.join('')).join('/'));
  return pictureOf(rows.map((row, y) => '#'.repeat(side - 1 - y) + row.slice(0, y + 1).join('#')).join('/#/'));
}

export const guide: Guide = {
  help: [
    { title: t.jumpTitle, text: t.jump, pictures: picturesOf('Jxo', 'ooJ') },
    { title: t.goalTitle, text: t.goal, pictures: picturesOf('xxo/##x/##g', 'oox/##x/##g', 'ooo/##o/##G') },
    {
      title: t.packageTitle,
      text: t.packages,
      pictures: picturesOf('Jxo/#x#/#x#', 'ooJ/#x#/#x#', 'oxJ/#o#/#o#', 'Joo/#o#/#o#'),
    },
    { title: t.chainTitle, text: t.chain, pictures: picturesOf('Jxo/##x/oxo', 'ooo/##o/Joo') },
    { title: t.bookTitle, text: () => t.book({ record: CENTRAL_RECORD }) },
    { title: t.keyboardTitle, text: t.keyboard, isForKeyboard: true },
  ],
  preview(prefs) {
    const { mode, grade, pattern } = prefs;
    if (mode === BOOK) {
      const problem = chosenProblem(prefs);
      return { picture: problemPicture(boardOf(problem)), variant: problem.id };
    }
    const variant = { puzzle: grade, pattern }[mode] ?? mode;
    const drawing = variant === 'triangle' ? TRIANGLE : STARTS.find(({ id }) => id === variant)?.position.split(' ')[0];
    return { picture: pictureOf(drawing ?? PUZZLE), variant };
  },
};
