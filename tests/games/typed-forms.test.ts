import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lineSolver } from '../../src/cli/solve-lines';
import { unwrap } from '../../src/core/result';
import { positions as fifteen } from '../../src/games/fifteen/positions';
import { positions as pegs } from '../../src/games/pegs/positions';
import { positions as samegame } from '../../src/games/samegame/positions';
import { causeOf } from '../support/words';

const READERS = { fifteen, pegs, samegame };
const { cases } = JSON.parse(readFileSync('tests/games/typed-positions.json'));

/** In Same Game, which shape stands for which symbol is free. */
function boardOf(game, text) {
  const written = READERS[game].join(unwrap(READERS[game].split(text)));
  const shapes = [...new Set(written.match(/\d/g))];
  return game === 'samegame' ? written.replace(/\d/g, (shape) => shapes.indexOf(shape)) : written;
}

test.each(cases)('$game: $form', ({ game, text, clean }) => {
  expect(boardOf(game, text)).toBe(boardOf(game, clean));
  expect(READERS[game].read(text, {}).ok).toBe(true);
});

const SAME_GAME = '2001/2131/0033';
const FIFTEEN = '4 1 3/7 2 6/0 5 8';
const CROSS = '#oo#/oxxo/oxoo/#oo#';

test.each([
  ['samegame', '3 4\n2001\n2131\n0033', SAME_GAME],
  ['samegame', '4 3 4\n2 0 0 1\n2 1 3 1\n0 0 3 3', SAME_GAME],
  ['samegame', '4,3,,\n2,0,0,1\n2,1,3,1\n0,0,3,3', SAME_GAME],
  ['samegame', '4\n3\n2001\n2131\n0033', SAME_GAME],
  ['samegame', 'Level one\n4 × 3\n\n2001/2131/0033', SAME_GAME],
  ['samegame', '4x3 # size\n2001 // top\n2131\n# the last row\n0033', SAME_GAME],
  ['samegame', '4x3\nbrrg\nbgyg\nrryy', SAME_GAME],
  ['samegame', '２００１・２１３１・００３３。', SAME_GAME],
  ['samegame', '٢٠٠١،٢١٣١،٠٠٣٣', SAME_GAME],
  ['samegame', '3 3 4\n201\n213\n003', '201/213/003'],
  ['samegame', '3\n201\n213\n003', '201/213/003'],
  ['samegame', '3 3\n201213003', '201/213/003'],
  ['samegame', '12\n21\n11', '12/21/11'],
  ['samegame', '1 2 1\n2 1 1\n1 1 2', '121/211/112'],
  ['samegame', '・1\n21', '.1/21'],
  ['fifteen', '3x3\n4 1 3 7 2 6 0 5 8', FIFTEEN],
  ['fifteen', '3 3\n413\n726\n058', FIFTEEN],
  ['fifteen', '3 # size\n4 1 3 #top\n7 2 6 // 2nd row\n# 5 8', FIFTEEN],
  ['fifteen', '４、１、３・７、２、６・０、５、８。', FIFTEEN],
  ['fifteen', '% 夜の教室\n４、１、３\n７、２、６\n０、５、８', FIFTEEN],
  ['fifteen', '3x2\n145\n678', '3 0 2/1 4 5/6 7 8'],
  ['fifteen', '৪ ১ ৩/৭ ২ ৬/০ ৫ ৮', FIFTEEN],
  ['fifteen', '2 2\n1 2\n0 3', '1 2/0 3'],
  ['fifteen', '3 2\n1 2\n3 4\n0 5', '1 2/3 4/0 5'],
  ['fifteen', '3 2\n1 0\n4 5\n6 7', '3 2/1 0/4 5/6 7'],
  ['fifteen', '1 2\n0 3', '1 2/0 3'],
  ['pegs', '4 4\n_oo_\noxxo\noxoo\n_oo_', CROSS],
  ['pegs', ' ..\n.oo.\n.o..\n ..', CROSS],
  ['pegs', '-..-\n.xx.\n.x..\n-..-', CROSS],
  ['pegs', '2002\n0110\n0100\n2002', CROSS],
  ['pegs', '[[-1,0,0,-1],[0,1,1,0],[0,1,0,0],[-1,0,0,-1]]', CROSS],
  ['pegs', '・○○・\n○●●○\n○●○○\n・○○・', CROSS],
  ['pegs', '# a cross\n# o o #\no x x o # two pegs\no x o o\n# o o #', CROSS],
  ['pegs', ' ++\n++.+\n ++', '#xx#/xxox/#xx#'],
  ['pegs', 'xx.', 'xxo'],
  ['pegs', 'xxo.', 'xxo'],
  ['pegs', '3\n  .\n x x\nx x x', 'triangle:o/xx/xxx'],
])('%s reads %j', (game, text, clean) => {
  expect(boardOf(game, text)).toBe(boardOf(game, clean));
});

test.each([
  ['samegame', '4 5 3\n012\n120', 'gives the size as 4 5 3, but the board under it is 3 × 2'],
  ['samegame', '4x4\nrrgb\nggbr', 'gives the size as 4x4'],
  ['samegame', '3 3 3\n0 1 2\n1 1 2\n0 0 2', 'could be the board’s size or its first row'],
  ['pegs', '#oo#\nox.o\n#oo#', '“.” is not part of a board'],
  ['pegs', 'xxo\nx.x\nxxx', '“.” is not part of a board'],
  ['pegs', 'x*o\nxxx', '“*” is not part of a board'],
  ['pegs', '0110\n1211\n0110', 'is not part of a board'],
])('%s does not guess at %j', (game, text, cause) => {
  expect(causeOf(READERS[game].read(text, {}))).toContain(cause);
});

test.each([
  ['samegame', ['0120', '1120', '3320'], 3],
  ['pegs', ['Mine:', '  xxx', 'xxxoxxx', '  xxx', '', 'xxo'], 4],
  ['fifteen', ['1 2/0 3', '4 1 3', '7 2 6', '0 5 8'], 3],
  ['fifteen', ['1 2 0 3', '1 0 3 2'], 0],
  ['pegs', ['xxo', 'xxoxo', 'xxo/ooo'], 0],
  ['pegs', ['xxo', '', 'oxx'], 0],
])('solve, given the %s lines %j, says of %i that they are one board', async (game, lines, count) => {
  const answers = [...(await lineSolver(game, 5))(lines)].map((line) => JSON.parse(line));
  const refused = answers.filter(({ error }) => error?.includes('rows of one board'));
  const solved = answers.filter(({ verdict }) => verdict);
  expect([refused.length, solved.length]).toEqual([count, lines.filter(Boolean).length - count]);
});
