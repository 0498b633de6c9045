import type { Box } from '../../../board/box';
import { addLayer } from '../../../board/box';
import { addElement } from '../../../board/dom';
import { Grid } from '../../../board/grid';
import type { Stage } from '../../../board/stage';
import { translation } from '../../../board/tiles';
import type { BoardView, Scene, View } from '../../../board/view';
import { cellAt, cellUnder, type Point, parseCell, sameCell } from '../../../core/cell';
import { formatScore } from '../../../text/format';
import { type GestureState, previewed } from '../controls';
import { describeCells } from '../display';
import * as t from '../locales/game';
import { outcomeOf, pointsFor, type Removal, type State } from '../rules';
import { type Board, EMPTY, groupAt } from '../rules/board';
import { addCounts } from './counts';
import { Painter } from './painter';
import { Pane } from './pane';
import './samegame.css';

type OwnScene = Scene<State, Removal, GestureState>;

const gainText = (points: bigint): string => t.gain({ points: formatScore(points) });

class SameGameView implements BoardView<State, Removal, GestureState> {
  readonly #pane: Pane;
  readonly #painter: Painter;
  readonly #grid: Grid;
  readonly #tag: HTMLElement;
  readonly #showCounts: (board: Board | undefined) => void;
  #scene: OwnScene | undefined;
  /** The cell under the mouse or the keyboard's focus. */
  #pointed: Point | undefined;

  constructor(stage: Stage, { board, origin, shapes }: State, opening: string | undefined) {
    const layout = addElement(stage.host, 'div', 'samegame-layout');
    this.#pane = new Pane(stage, layout, board, (viewport) => this.#painter.canvas.setViewport(viewport));
    this.#pane.outline.dataset.origin = origin;
    this.#painter = new Painter(stage, this.#pane.paint, board);
    this.#tag = addElement(addLayer(this.#pane.field, 'samegame-labels'), 'div', 'tile samegame-tag');
    this.#grid = new Grid(this.#pane.field, board);
    this.#showCounts = addCounts(layout, shapes);
    this.#watchPointing(this.#grid.element);
    if (opening !== undefined) this.#painter.pour();
  }

  show(scene: OwnScene): void {
    const last = this.#scene;
    this.#scene = scene;
    this.#showCounts(scene.prefs.counts === 'on' ? scene.state.board : undefined);
    this.#painter.isClear = scene.prefs.clear === 'on';
    this.#pane.enlarge(scene.prefs.tiles);
    if (scene.state !== last?.state) this.#showBoard(scene, last);
    if (scene.hint && scene.hint !== last?.hint) this.#pane.reveal(scene.hint.cells.slice(0, 1));
    this.#highlight();
  }

  get box(): Box {
    return this.#pane.box;
  }

  readonly locate = (client: Point): Point => this.#pane.locate(client);

  #showBoard({ state, events }: OwnScene, last: OwnScene | undefined): void {
    const { board } = state;
    this.#pane.outline.dataset.backdrop = outcomeOf(state) === 'won' ? 'dawn' : 'night';
    const texts = describeCells(board);
    this.#grid.label((_, index) => texts[index]);
    if (!last) return;
    const removal = events.length === 1 ? events[0] : undefined;
    this.#painter.show(board, removal);
    if (!this.#pane.isCropped) return;
    this.#pane.reveal(board.cells.flatMap((shape, index) => (shape === EMPTY ? [] : [cellAt(board, index)])).reverse());
  }

  /** Highlights one group: the pressed one, else the hinted one, else the one under the mouse or focus. */
  #highlight(): void {
    if (!this.#scene) return;
    const { state, gesture, hint } = this.#scene;
    const held = previewed(gesture);
    const hinted = held ? undefined : hint?.cells[0];
    const group = groupAt(state.board, held ?? hinted ?? this.#pointed);
    this.#painter.highlight(group.length > 1 ? group : [], hinted !== undefined);
    // Unlike `hidden`, this needs no layout as the finger lifts.
    this.#tag.style.visibility = held && group.length > 1 ? '' : 'hidden';
    if (!held || group.length < 2) return;
    this.#tag.dataset.points = gainText(pointsFor(state.scoring, group.length));
    this.#tag.style.transform = translation(this.#labelPlace(held));
    this.#tag.classList.toggle('samegame-tag-below', held.y < state.board.height / 6);
  }

  /** Labels are wider than a tile, so they keep clear of the sides. */
  #labelPlace({ x, y }: Point): Point {
    const { width } = this.#pane.size;
    const margin = width * (this.#scene?.state.scoring === 'classic' ? 0.2 : 0.09) - 0.5;
    return { x: Math.max(margin, Math.min(width - 1 - margin, x)), y };
  }

  #watchPointing(grid: HTMLElement): void {
    grid.addEventListener('pointermove', ({ pointerType, clientX: x, clientY: y }) => {
      if (pointerType === 'mouse') this.#point(cellUnder(this.#pane.size, this.locate({ x, y })));
    });
    grid.addEventListener('focusin', ({ target }) => {
      if (!(target instanceof HTMLElement) || !target.matches(':focus-visible')) return;
      target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      this.#point(parseCell(target.dataset.cell ?? ''));
    });
    for (const name of ['pointerleave', 'focusout']) grid.addEventListener(name, () => this.#point(undefined));
  }

  #point(cell: Point | undefined): void {
    if (sameCell(cell, this.#pointed)) return;
    this.#pointed = cell;
    this.#highlight();
  }
}

export const view: View<State, Removal, GestureState> = {
  mount: (stage, state, opening) => new SameGameView(stage, state, opening),
};
