import { addLayer } from '../../../board/box';
import { addElement } from '../../../board/dom';
import type { Stage } from '../../../board/stage';
import { translation } from '../../../board/tiles';
import { hasExits } from '../display';
import { CELLS, CRATE, columnOf, HOLE, pointOf, rowOf, STRONG_CRATE, type Swap } from '../rules/board';
import { isExit } from '../rules/goals';
import type { State } from '../rules/state';

const ICE = ['', 'ice', 'thick-ice'];
const STRUCK = [{ scale: 1.18, opacity: 1, offset: 0.5 }, { opacity: 0 }];
const STRUCK_MS = 110;

function coverOf({ board, ice }: State, cell: number): string {
  if (board[cell] === CRATE) return 'crate';
  return board[cell] === STRONG_CRATE ? 'strong-crate' : ICE[ice[cell] ?? 0];
}

/** What lies still under the jewels: squares, ice, crates, exits and the nudge's glow. */
interface Floor {
  /** What has been struck stays as it was until its time in `hitsAt`. */
  show(state: State, hitsAt?: readonly number[]): void;
  glow(nudged: Swap | undefined): void;
}

export function addFloor(stage: Stage, field: HTMLElement, start: State): Floor {
  const layer = addLayer(field, 'jewels-floor');
  const tiles = CELLS.filter((cell) => start.board[cell] !== HOLE).map((cell) => {
    const tile = addElement(layer, 'div', 'tile');
    tile.style.transform = translation(pointOf(cell));
    tile.classList.toggle('jewels-light', (columnOf(cell) + rowOf(cell)) % 2 === 1);
    tile.classList.toggle('jewels-exit', hasExits(start) && isExit(start.config, cell));
    return { cell, tile };
  });
  const keepCover = (tile: HTMLElement, delay: number): void => {
    const old = addElement(tile, 'div', 'jewels-struck');
    old.dataset.cover = tile.dataset.cover;
    stage.animateAway(old, STRUCK, { delay, duration: STRUCK_MS });
  };
  return {
    show(state, hitsAt) {
      for (const { cell, tile } of tiles) {
        const cover = coverOf(state, cell);
        if (tile.dataset.cover === cover) continue;
        if (hitsAt) keepCover(tile, hitsAt[cell]);
        tile.dataset.cover = cover;
      }
    },
    glow(nudged) {
      for (const { cell, tile } of tiles)
        tile.classList.toggle('jewels-nudged', cell === nudged?.from || cell === nudged?.to);
    },
  };
}
