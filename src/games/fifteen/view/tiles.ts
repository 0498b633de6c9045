import { addElement } from '../../../board/dom';
import { lingering } from '../../../board/easing';
import { prefersStillness } from '../../../board/motion';
import type { Stage } from '../../../board/stage';
import { GLIDE, Tiles } from '../../../board/tiles';
import type { Span } from '../../../board/timeline';
import { progress } from '../../../board/timeline';
import { cellAt } from '../../../core/cell';
import type { Drag } from '../controls';
import { colourOf } from '../display';
import { isSpeed } from '../rules';
import { type Board, cellOf, GAP, isPlain, type Path, type Run, runOf, slide, TRAVEL } from '../rules/board';

/** A tile goes a little too far, knocks, and settles. */
const SLIDE = { duration: 160, easing: 'cubic-bezier(0.2, 1.1, 0.45, 1.14)' };
/** Quick enough to keep up with a sweeping finger. */
const DART = { ...GLIDE, duration: 50 };

interface Shuffle extends Span {
  readonly from: Board;
  readonly path: Path;
  readonly ended?: () => void;
}

function paint(element: HTMLElement, board: Board, tile: number): void {
  element.classList.toggle('fifteen-wanted', !isPlain(board, tile));
  if (isPlain(board, tile)) return void addElement(element, 'div', 'fifteen-face fifteen-blank');
  const face = addElement(element, 'div', 'fifteen-face');
  const home = cellAt(board, tile - 1);
  face.style.setProperty('--x', String(home.x));
  face.style.setProperty('--y', String(home.y));
  face.style.setProperty('--colour', colourOf(board, tile));
  addElement(face, 'span').textContent = String(tile);
}

/** The tiles, each keyed by its number: at rest, under a finger, or playing a shuffle. */
export class TileLayer {
  readonly #stage: Stage;
  readonly #tiles: Tiles<number>;
  #board: Board;
  #drag: Drag | undefined;
  #shuffle: Shuffle | undefined;

  constructor(stage: Stage, field: HTMLElement, board: Board) {
    this.#stage = stage;
    this.#tiles = new Tiles(stage, field, 'fifteen-tiles');
    stage.onFrame((time) => this.#drawShuffle(time));
    this.#board = board;
    for (const tile of board.tiles)
      if (tile !== GAP) paint(this.#tiles.add(tile, cellOf(board, tile)).element, board, tile);
  }

  show(board: Board, drag: Drag | undefined): void {
    if (board === this.#board && drag === this.#drag) return;
    // A press finishes a shuffle at once, but a new board is slid to.
    if (board === this.#board) this.skipShuffle();
    this.#board = board;
    this.#drag = drag;
    this.#stopShuffle();
    for (const tile of board.tiles)
      this.#tiles.get(tile)?.element.classList.toggle('fifteen-held', drag?.run.tiles.includes(tile) ?? false);
    this.#place(board, isSpeed(board) ? DART : SLIDE, drag?.run, drag?.amount);
  }

  deal(): void {
    this.#tiles.deal();
  }

  /** Plays the moves that led from an earlier board to the one on show. */
  shuffle(from: Board, path: Path, duration: number, ended?: () => void): void {
    if (prefersStillness()) return ended?.();
    this.#shuffle = { ...this.#stage.span(duration), from, path, ended };
    this.#place(from);
  }

  skipShuffle(): void {
    if (!this.#shuffle) return;
    this.#stopShuffle();
    this.#place(this.#board);
  }

  #drawShuffle(time: number): void {
    if (!this.#shuffle) return;
    const { from, path } = this.#shuffle;
    // The eye can then follow the first and last moves.
    const reached = lingering(progress(this.#shuffle, time)) * path.length;
    if (reached >= path.length) return this.skipShuffle();
    const made = Math.floor(reached);
    const board = slide(from, path.slice(0, made));
    this.#place(board, undefined, runOf(board, path[made], 1), reached - made);
  }

  #stopShuffle(): void {
    const shuffle = this.#shuffle;
    this.#shuffle = undefined;
    shuffle?.ended?.();
  }

  #place(board: Board, motion?: KeyframeAnimationOptions, run?: Run, amount = 0): void {
    board.tiles.forEach((tile, index) => {
      const { x, y } = cellAt(board, index);
      if (!run?.tiles.includes(tile)) return this.#tiles.move(tile, { x, y }, motion);
      this.#tiles.move(tile, { x: x + TRAVEL[run.direction].x * amount, y: y + TRAVEL[run.direction].y * amount });
    });
  }
}
