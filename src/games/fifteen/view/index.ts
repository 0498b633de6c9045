import { addBox } from '../../../board/box';
import { addElement } from '../../../board/dom';
import { Grid } from '../../../board/grid';
import type { Scene, View } from '../../../board/view';
import { cellAt, cellName, type Point } from '../../../core/cell';
import type { Annotation } from '../../../core/contract/coach';
import type { GestureState } from '../controls';
import * as t from '../locales/game';
import { pictureFor } from '../pictures';
import { type FifteenEvent, isSpeed, type State } from '../rules';
import { type Board, GAP, isHome, isPlain, isSolved, parsePath, runFrom, solvedBoard } from '../rules/board';
import { addCover } from './cover';
import './fifteen.css';
import { addHomes } from './homes';
import { TileLayer } from './tiles';

const RIM = 0.025;
/** In CSS pixels, for a stop, whose board may be as small as 2 × 2. */
const LARGEST_CELL = 140;
const OPENING_MS = 1100;
const SHUFFLE_MS = 450;
/** How far from a tile's middle a hint's arrow starts, in cells. */
const CLEAR_OF_NUMERAL = 0.36;

type FifteenScene = Scene<State, FifteenEvent, GestureState>;

function placeOf(board: Board, tile: number): string {
  if (isPlain(board, tile)) return 'plain';
  if (isHome(board, tile)) return 'home';
  return board.goal ? 'away' : '';
}

function describe(board: Board, cell: Point, index: number): string {
  const tile = board.tiles[index];
  const direction = runFrom(board, cell)?.direction ?? '';
  if (tile === GAP) return t.gap();
  return t.tile({ tile, place: placeOf(board, tile), home: cellName(cellAt(board, tile - 1)), direction });
}

function applyPrefs(root: HTMLElement, { state, prefs, photo }: FifteenScene): void {
  const picture = pictureFor(prefs.picture, photo);
  // The scenery's picture is on its way, so the tiles are laid out for it. A photo may be missing.
  const hasNone = prefs.picture === 'numbers' || (prefs.picture === 'photo' && !picture);
  const isBare = isSpeed(state) || prefs.clear === 'on' || hasNone;
  root.style.setProperty('--picture', picture && !isBare ? `url("${picture}")` : 'none');
  root.classList.toggle('fifteen-plain', isBare);
  root.classList.toggle('fifteen-numbered', isBare || !picture || prefs.numbers === 'on');
}

function hintArrow({ hint }: FifteenScene): Annotation | undefined {
  if (!hint || hint.cells.length < 2) return undefined;
  const [from, to] = hint.cells;
  const start = {
    x: from.x + CLEAR_OF_NUMERAL * Math.sign(to.x - from.x),
    y: from.y + CLEAR_OF_NUMERAL * Math.sign(to.y - from.y),
  };
  return { role: 'hint', shape: 'arrow', cells: [start, to] };
}

export const view: View<State, FifteenEvent, GestureState> = {
  mount(stage, start, opening) {
    const root = addElement(stage.host, 'div', 'fifteen');
    root.classList.toggle('fifteen-partial', start.goal !== undefined);
    root.classList.toggle('fifteen-speed', isSpeed(start));
    if (start.origin === 'stop') root.style.setProperty('--widest', `${start.width * LARGEST_CELL}px`);
    const span = Math.max(start.width, start.height);
    root.style.setProperty('--span', String(span));
    root.style.setProperty('--tallness', String((start.height + 2 * RIM * span) / (start.width + 2 * RIM * span)));
    const box = addBox(addElement(root, 'div', 'fifteen-room'), start, 'fifteen-board', RIM * span);
    const tiles = new TileLayer(stage, box.field, start);
    const showHomes = start.origin === 'stop' ? addHomes(stage, box.field, start) : undefined;
    const grid = new Grid(box.field, start);
    // A click leaves the focus outside the grid, where the arrows go on sliding tiles.
    grid.element.addEventListener('mousedown', (event) => event.preventDefault());
    const setCover = addCover(root, box.field, stage.signal, () => tiles.skipShuffle());
    if (opening) {
      setCover('guard');
      tiles.shuffle(solvedBoard(start), parsePath(opening), OPENING_MS, () => setCover('off'));
    } else if (opening !== undefined && !isSpeed(start)) {
      tiles.deal();
    }
    let last: FifteenScene | undefined;

    return {
      box,
      hintArrow,
      show(scene) {
        const { state, events, gesture, hint, prefs, photo } = scene;
        if (prefs !== last?.prefs || photo !== last.photo) applyPrefs(root, scene);
        if (state !== last?.state) grid.label((cell, index) => describe(state, cell, index));
        root.classList.toggle('fifteen-paused', scene.paused);
        root.classList.toggle('fifteen-solved', isSolved(state));
        if (state !== last?.state) root.classList.toggle('fifteen-alive', isSolved(state) && events.length > 0);
        if (state !== (last?.state ?? start) || (hint && hint !== last?.hint)) setCover('off');
        tiles.show(state, gesture.drag);
        showHomes?.(state);
        const [event] = events;
        if (last && !isSpeed(state) && events.length === 1 && event.kind === 'shuffle')
          tiles.shuffle(last.state, event.path, SHUFFLE_MS);
        last = scene;
      },
    };
  },
};
