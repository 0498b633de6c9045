import type { Random } from '../../../src/core/random';
import { BLAST, CELLS, columnOf, CROSS, EMPTY, isLoose, PRISM, rowOf } from '../../../src/games/jewels/rules/board';
import { collapse } from '../../../src/games/jewels/rules/gravity';
import { parseSetup, PIECES } from '../../../src/games/jewels/rules/setup';
import { unmatchedBoard } from '../../../src/games/jewels/rules/shuffle';
import type { Design } from './designs';

const MOST_FILLS = 20_000;
const COUNTED: Readonly<Record<string, RegExp | undefined>> = { ice: /[iIrt]/g, crates: /[xX]/g, luggage: /L/g };
const FIXED: Readonly<Record<string, string | undefined>> = { r: '0*', t: '1*', P: PRISM.toString(36) };
const POWERS: Readonly<Record<string, number | undefined>> = { '.': 0, i: 0, I: 0, B: BLAST, C: CROSS };
const ICE: Readonly<Record<string, string | undefined>> = { i: '*', I: '**' };
const NO_WAVE = { emptied: [], specials: [], bursts: [], points: 0 };

export function setupOf({ kinds, goals, rows }: Design, swaps: number, seed: number, board: string): string {
  const counted = goals.replace(/[a-z]+\b/g, (target) => target + rows.match(COUNTED[target] ?? '')?.length);
  return `stop,${swaps},${kinds},${counted} ${seed.toString(36)} ${board}`;
}

/** A design's board as a setup has it, with jewels that make no match. Cells that nothing can fall into start empty. */
export function fill(design: Design, random: Random): string {
  const rows = design.rows.split('/');
  const marks = CELLS.map((cell) => rows[rowOf(cell)]?.[columnOf(cell)] ?? '#');
  const fixed = marks.map((mark) => PIECES[mark] ?? EMPTY);
  const reached = collapse(
    fixed.map((piece) => (isLoose(piece) ? EMPTY : piece)),
    NO_WAVE,
    () => 0,
  );
  for (let tries = 0; tries < MOST_FILLS; tries++) {
    const jewels = unmatchedBoard(random, reached, design.kinds);
    const cells = marks.map((mark, cell) => {
      const power = POWERS[mark];
      if (power === undefined) return FIXED[mark] ?? mark;
      return (jewels[cell] === EMPTY ? '.' : (jewels[cell] + power).toString(36)) + (ICE[mark] ?? '');
    });
    const board = rows.map((row, y) => cells.slice(y * 8, y * 8 + row.length).join('')).join('/');
    if (parseSetup(setupOf(design, 1, 0, board)).ok) return board;
  }
  throw new Error(`No playable board fits ${design.rows}.`);
}
