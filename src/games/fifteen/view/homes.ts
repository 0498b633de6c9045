import type { Stage } from '../../../board/stage';
import { Tiles } from '../../../board/tiles';
import { cellAt } from '../../../core/cell';
import { type Board, goalOf, isHome } from '../rules/board';

/** Outlines and numbers the cell where each tile of the goal belongs. Returns what shows which are filled. */
export function addHomes(stage: Stage, field: HTMLElement, start: Board): (board: Board) => void {
  const layer = new Tiles<number>(stage, field);
  const homes = goalOf(start).map((tile) => {
    const { element } = layer.add(tile, cellAt(start, tile - 1));
    element.classList.add('fifteen-home');
    element.dataset.tile = String(tile);
    return { tile, element };
  });
  return (board) => {
    for (const { tile, element } of homes) element.classList.toggle('fifteen-filled', isHome(board, tile));
  };
}
