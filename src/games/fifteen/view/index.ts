import { addElement } from '../../../board/dom';
import { addFrame } from '../../../board/frame';
import { Grid } from '../../../board/grid';
import { Pointer } from '../../../board/pointer';
import type { Scene, View } from '../../../board/view';
import type { Point } from '../../../core/cell';
import type { GestureState } from '../controls';
import * as t from '../locales/game';
import { pictureFor } from '../pictures';
import type { FifteenEvent, State } from '../rules';
import { type Board, GAP, isSolved, parsePath, runFrom, solvedBoard } from '../rules/board';
import { addCover } from './cover';
import './fifteen.css';
import { TileLayer } from './tiles';

const RIM = 0.025;
const OPENING_MS = 1100;
const SHUFFLE_MS = 450;

type FifteenScene = Scene<State, FifteenEvent, GestureState>;

function describe(board: Board, cell: Point, index: number): string {
  const [tile, direction] = [board.tiles[index], runFrom(board, cell)?.direction ?? ''];
  return tile === GAP ? t.gap() : t.tile({ tile, isHome: tile === index + 1, direction });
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
    const mounted = new AbortController();
    const setCover = addCover(root, frame.field, mounted.signal, () => tiles.skipShuffle());
    if (opening) {
      setCover('guard');
      tiles.shuffle(solvedBoard(start), parsePath(opening), OPENING_MS, () => setCover('off'));
    }
    let last: FifteenScene | undefined;

    return {
      locate: (client) => frame.locate(client),
      destroy() {
        tiles.skipShuffle();
        mounted.abort();
      },
      show(scene) {
        const { state, events, gesture, hint, prefs, photo } = scene;
        if (prefs !== last?.prefs || photo !== last.photo) applyPrefs(root, scene);
        if (state !== last?.state) grid.label((cell, index) => describe(state, cell, index));
        root.classList.toggle('fifteen-solved', isSolved(state));
        if (state !== (last?.state ?? start) || (hint && hint !== last?.hint)) setCover('off');
        tiles.show(state, gesture.drag);
        const [event] = events;
        if (last && events.length === 1 && event.kind === 'shuffle') tiles.shuffle(last.state, event.path, SHUFFLE_MS);
        pointer.show(hint?.cells);
        last = scene;
      },
    };
  },
};
