import { addLayer } from '../../../board/box';
import { addElement } from '../../../board/dom';
import { translation } from '../../../board/tiles';
import { hasExits } from '../display';
import { CELLS, CRATE, columnOf, HOLE, pointOf, rowOf, STRONG_CRATE, type Swap } from '../rules/board';
import { isExit } from '../rules/goals';
import type { State } from '../rules/state';

const ICE = ['', 'ice', 'thick-ice'];

function coverOf({ board, ice }: State, cell: number): string {
  if (board[cell] === CRATE) return 'crate';
  return board[cell] === STRONG_CRATE ? 'strong-crate' : ICE[ice[cell] ?? 0];
}

/** Adds what lies still under the jewels (squares, ice, crates, exits and the nudge's glow), and returns its update. */
export function addFloor(field: HTMLElement, start: State): (state: State, nudged?: Swap) => void {
  const layer = addLayer(field, 'jewels-floor');
  const tiles = CELLS.filter((cell) => start.board[cell] !== HOLE).map((cell) => {
    const tile = addElement(layer, 'div', 'tile');
    tile.style.transform = translation(pointOf(cell));
    tile.classList.toggle('jewels-light', (columnOf(cell) + rowOf(cell)) % 2 === 1);
    tile.classList.toggle('jewels-exit', hasExits(start) && isExit(start.config, cell));
    return { cell, tile };
  });
  return (state, nudged) => {
    for (const { cell, tile } of tiles) {
      const cover = coverOf(state, cell);
      if (tile.dataset.cover !== cover) tile.dataset.cover = cover;
      tile.classList.toggle('jewels-nudged', cell === nudged?.from || cell === nudged?.to);
    }
  };
}
