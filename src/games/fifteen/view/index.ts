import { addElement } from '../../../board/dom';
import { addFrame } from '../../../board/frame';
import { Grid } from '../../../board/grid';
import { Pointer } from '../../../board/pointer';
import type { Scene, View } from '../../../board/view';
import type { Point } from '../../../core/cell';
import { type Board, GAP, isSolved, runFrom, solvedBoard, parsePath } from '../rules/board';
import type { GestureState } from '../controls';
import { pictureFor } from '../pictures';
import type { FifteenEvent, State } from '../rules';
import { DIRECTION_NAMES } from '../display';
import { Cover } from './cover';
import './fifteen.css';
import { TileLayer } from './tiles';

const RIM = 0.025;
const OPENING_MS = 1100;
const SHUFFLE_MS = 450;

type FifteenScene = Scene<State, FifteenEvent, GestureState>;

function describe(board: Board, cell: Point, index: number): string {
  const [tile, run] = [board.tiles[index], runFrom(board, cell)];
  if (tile === GAP) return 'gap';
  return `tile ${tile}${tile === index + 1 ? ', in place' : ''}${run ? `, slides ${DIRECTION_NAMES[run.direction]}` : ''}`;
}

function applyPrefs(root: HTMLElement, { state, prefs, photo }: FifteenScene): void {
  const picture = pictureFor(prefs.picture, state.stamp, photo);
  root.style.setProperty('--picture', picture ? `url("${picture}")` : 'none');
  root.classList.toggle('fifteen-plain', !picture);
  root.classList.toggle('fifteen-numbered', !picture || prefs.numbers === 'on');
}

export const view: View<State, FifteenEvent, GestureState> = {
  mount(host, start, opening) {
    const root = addElement(host, 'div', 'fifteen');
    const span = Math.max(start.width, start.height);
    root.style.setProperty('--span', String(span));
    root.style.setProperty('--tallness', String((start.height + 2 * RIM * span) / (start.width + 2 * RIM * span)));
    const frame = addFrame(addElement(root, 'div', 'fifteen-room'), start, 'fifteen-board', RIM * span);
    const tiles = new TileLayer(frame.field, start);
    const pointer = new Pointer(frame.field, start);
    const grid = new Grid(frame.field, start);
    // A click leaves the focus outside the grid, where the arrows go on sliding tiles.
    grid.element.addEventListener('mousedown', (event) => event.preventDefault());
    const cover = new Cover(root, frame.field, () => tiles.skipShuffle());
    if (opening) {
      cover.guard();
      tiles.shuffle(solvedBoard(start), parsePath(opening), OPENING_MS, () => cover.lift());
    }
    let last: FifteenScene | undefined;

    function showState({ state, events }: FifteenScene): void {
      grid.label((cell, index) => describe(state, cell, index));
      root.classList.toggle('fifteen-solved', isSolved(state));
      if (!last && state === start) return;
      cover.lift();
      tiles.show(state);
      const [event] = events;
      if (last && events.length === 1 && event.kind === 'shuffle') tiles.shuffle(last.state, event.path, SHUFFLE_MS);
    }

    return {
      locate: (client) => frame.locate(client),
      destroy() {
        tiles.skipShuffle();
        cover.destroy();
      },
      show(scene) {
        const { state, gesture, hint, prefs, photo } = scene;
        if (prefs !== last?.prefs || photo !== last.photo) applyPrefs(root, scene);
        if (state !== last?.state) showState(scene);
        if (hint && hint !== last?.hint) cover.lift();
        tiles.drag(gesture.drag);
        pointer.show(hint?.cells);
        last = scene;
      },
    };
  },
};
