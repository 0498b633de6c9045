import { addElement } from '../../../board/dom';
import { addFrame } from '../../../board/frame';
import { Grid } from '../../../board/grid';
import { Pointer } from '../../../board/pointer';
import type { Scene, View } from '../../../board/view';
import type { Point } from '../../../core/cell';
import { type Board, GAP, isSolved, runFrom, solvedBoard, waysIn } from '../rules/board';
import type { GestureState } from '../controls';
import { pictureFor } from '../pictures';
import type { Event, State } from '../rules';
import { WAY_NAMES } from '../display';
import { Cover } from './cover';
import './fifteen.css';
import { Tray } from './tiles';

const RIM = 0.025;
const OPENING_MS = 1100;
const SHUFFLE_MS = 450;

type FifteenScene = Scene<State, Event, GestureState>;

function describe(board: Board, cell: Point, index: number): string {
  const [tile, run] = [board.tiles[index], runFrom(board, cell)];
  if (tile === GAP) return 'gap';
  return `tile ${tile}${tile === index + 1 ? ', in place' : ''}${run ? `, slides ${WAY_NAMES[run.way]}` : ''}`;
}

function dress(table: HTMLElement, { state, prefs, photo }: FifteenScene): void {
  const picture = pictureFor(prefs.picture, state.stamp, photo);
  table.style.setProperty('--picture', picture ? `url("${picture}")` : 'none');
  table.classList.toggle('fifteen-plain', !picture);
  table.classList.toggle('fifteen-numbered', !picture || prefs.numbers === 'on');
}

export const view: View<State, Event, GestureState> = {
  mount(host, start, opening) {
    const table = addElement(host, 'div', 'fifteen');
    const span = Math.max(start.width, start.height);
    table.style.setProperty('--span', String(span));
    table.style.setProperty('--tallness', String((start.height + 2 * RIM * span) / (start.width + 2 * RIM * span)));
    const frame = addFrame(addElement(table, 'div', 'fifteen-room'), start, 'fifteen-board', RIM * span);
    const tray = new Tray(frame.field, start);
    const pointer = new Pointer(frame.field, start);
    const grid = new Grid(frame.field, start);
    // A click leaves the focus outside the grid, where the arrows go on sliding tiles.
    grid.element.addEventListener('mousedown', (event) => event.preventDefault());
    const cover = new Cover(table, frame.field, () => tray.settle());
    if (opening) {
      cover.guard();
      tray.rush(solvedBoard(start), waysIn(opening), OPENING_MS, () => cover.lift());
    }
    let last: FifteenScene | undefined;

    function showState({ state, events }: FifteenScene): void {
      grid.label((cell, index) => describe(state, cell, index));
      table.classList.toggle('fifteen-solved', isSolved(state));
      if (!last && state === start) return;
      cover.lift();
      tray.show(state);
      const [event] = events;
      if (last && events.length === 1 && event.kind === 'shuffle') tray.rush(last.state, event.ways, SHUFFLE_MS);
    }

    return {
      locate: (client) => frame.locate(client),
      destroy() {
        tray.settle();
        cover.destroy();
      },
      show(scene) {
        const { state, gesture, hint, prefs, photo } = scene;
        if (prefs !== last?.prefs || photo !== last.photo) dress(table, scene);
        if (state !== last?.state) showState(scene);
        if (hint && hint !== last?.hint) cover.lift();
        tray.pull(gesture.pull);
        pointer.show(hint?.cells);
        last = scene;
      },
    };
  },
};
