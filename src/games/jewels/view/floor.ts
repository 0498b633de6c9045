import { addLayer } from '../../../board/box';
import { addElement } from '../../../board/dom';
import type { Stage } from '../../../board/stage';
import { translation } from '../../../board/tiles';
import { hasExits } from '../display';
import { CELLS, CRATE, columnOf, HOLE, IVY, pointOf, rowOf, STRONG_CRATE, type Swap } from '../rules/board';
import { isExit } from '../rules/goals';
import { beltsOf } from '../rules/modes';
import { CARRY_TIME, type JewelsEvent, type State } from '../rules/state';

const ICE = ['', 'ice', 'thick-ice'];
const STRUCK = [{ scale: 1.18, opacity: 1, offset: 0.5 }, { opacity: 0 }];
const STRUCK_MS = 110;
const GROWING = [{ backgroundSize: '0% 0%' }, { backgroundSize: '100% 100%' }];
const GROWING_MS = 420;

function coverOf({ board, ice, config }: State, cell: number): string {
  const way = beltsOf(config)[rowOf(cell)];
  if (board[cell] === IVY) return 'ivy';
  if (board[cell] === CRATE) return 'crate';
  if (board[cell] === STRONG_CRATE) return 'strong-crate';
  if (way && !ice[cell]) return way > 0 ? 'belt-right' : 'belt-left';
  return ICE[ice[cell] ?? 0];
}

/** What lies under the jewels: squares, ice, crates, ivy, conveyors, exits and the nudge's glow. */
interface Floor {
  /** What has been struck stays as it was until its time in `hitsAt`. */
  show(state: State, events: readonly JewelsEvent[], hitsAt?: readonly number[]): void;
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
  const runBelt = (tile: HTMLElement, way: number): void => {
    const frames = [0, way * tile.offsetWidth].map((x) => ({ backgroundPositionX: `${x}px` }));
    stage.animate(tile, frames, { duration: CARRY_TIME, easing: 'ease-in-out' });
  };
  return {
    show(state, events, hitsAt) {
      const isCarrying = events.some(({ kind }) => kind === 'carry');
      for (const { cell, tile } of tiles) {
        const cover = coverOf(state, cell);
        if (isCarrying && cover.startsWith('belt')) runBelt(tile, beltsOf(state.config)[rowOf(cell)]);
        if (events.some((event) => event.kind === 'spread' && event.cell === cell))
          stage.animate(tile, GROWING, { duration: GROWING_MS, easing: 'ease-out' });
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
