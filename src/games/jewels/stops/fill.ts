import type { Setup } from '../../../core/contract/rules';
import type { Random } from '../../../core/random';
import { BLAST, type Board, CELLS, columnOf, CROSS, EMPTY, HOLE, isLoose, rowOf } from '../rules/board';
import { collapse } from '../rules/gravity';
import { PIECES } from '../rules/setup';
import { unmatchedBoard } from '../rules/shuffle';
import type { Design } from './designs';

const POWERS: Readonly<Record<string, number | undefined>> = { '.': 0, i: 0, I: 0, B: BLAST, C: CROSS };
const ICE: Readonly<Record<string, string | undefined>> = { i: '*', I: '**' };
const NO_WAVE = { emptied: [], specials: [], bursts: [], points: 0 };

/** Whether jewels can fall into every open cell. */
const isFed = (layout: Board): boolean => !collapse(layout, NO_WAVE, () => 0).includes(EMPTY);

/** A design as a setup, with jewels that make no match. Undefined if it would have a cell that nothing falls into. */
export function fill({ kinds, goals, rows, belts }: Design, swaps: number, random: Random): Setup | undefined {
  const marks = CELLS.map((cell) => rows[rowOf(cell)]?.[columnOf(cell)] ?? '#');
  const pieces = marks.map((mark) => (mark in POWERS ? 0 : (PIECES[mark] ?? HOLE)));
  const asDealt = pieces.map((piece) => (isLoose(piece) ? EMPTY : piece));
  const onceCleared = pieces.map((piece) => (piece === HOLE ? HOLE : EMPTY));
  if (!isFed(asDealt) || !isFed(onceCleared)) return undefined;
  const jewels = unmatchedBoard(random, pieces, kinds);
  const cells = marks.map((mark, cell) => {
    const power = POWERS[mark];
    return power === undefined ? mark : (jewels[cell] + power).toString(36) + (ICE[mark] ?? '');
  });
  const board = rows.map((row, y) => belts[y] + cells.slice(y * 8, y * 8 + row.length).join(''));
  return `stop,${swaps},${kinds},${goals.join()} ${random.below(36 ** 3).toString(36)} ${board.join('/')}`;
}
