import { addElement } from '../../../board/dom';
import { prefersStillness } from '../../../board/motion';
import { GLIDE, Tiles } from '../../../board/tiles';
import { cellAt } from '../../../core/cell';
import type { Drag } from '../controls';
import { colourOf } from '../display';
import { isSpeed } from '../rules';
import { type Board, cellOf, GAP, isPlain, type Path, type Run, runOf, slide, TRAVEL } from '../rules/board';

const SLIDE = { ...GLIDE, duration: 120 };
/** Quick enough to keep up with a sweeping finger. */
const DART = { ...GLIDE, duration: 50 };

/** Slow at both ends, so that the eye can follow the first and last moves of a shuffle. */
const ease = (part: number): number => part ** 3 / (part ** 3 + (1 - part) ** 3);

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
  readonly #tiles: Tiles<number>;
  #board: Board;
  #drag: Drag | undefined;
  #shuffle: { frame: number; readonly ended?: () => void } | undefined;

  constructor(field: HTMLElement, board: Board) {
    this.#tiles = new Tiles(field, 'fifteen-tiles');
    this.#board = board;
    for (const tile of board.tiles)
      if (tile !== GAP) paint(this.#tiles.add(tile, cellOf(board, tile)).element, board, tile);
  }

  show(board: Board, drag: Drag | undefined): void {
    if (board === this.#board && drag === this.#drag) return;
    // A press finishes a shuffle at once, but a new board is slid to.
    if (board === this.#board) this.skipShuffle();
    [this.#board, this.#drag] = [board, drag];
    this.#stopShuffle();
    for (const tile of board.tiles)
      this.#tiles.get(tile)?.element.classList.toggle('fifteen-held', drag?.run.tiles.includes(tile) ?? false);
    this.#place(board, isSpeed(board) ? DART : SLIDE, drag?.run, drag?.amount);
  }

  /** Plays the moves that led from an earlier board to the one on show. */
  shuffle(from: Board, path: Path, duration: number, ended?: () => void): void {
    if (prefersStillness()) return ended?.();
    let [board, made] = [from, 0];
    let began: number | undefined;
    const draw = (now: number): void => {
      began ??= now;
      const reached = ease(Math.min(1, (now - began) / duration)) * path.length;
      if (reached >= path.length) return this.skipShuffle();
      board = slide(board, path.slice(made, Math.floor(reached)));
      made = Math.floor(reached);
      this.#place(board, undefined, runOf(board, path[made], 1), reached - made);
      shuffle.frame = requestAnimationFrame(draw);
    };
    const shuffle = { frame: requestAnimationFrame(draw), ended };
    this.#shuffle = shuffle;
    this.#place(from);
  }

  skipShuffle(): void {
    if (!this.#shuffle) return;
    this.#stopShuffle();
    this.#place(this.#board);
  }

  #stopShuffle(): void {
    const shuffle = this.#shuffle;
    this.#shuffle = undefined;
    if (shuffle) cancelAnimationFrame(shuffle.frame);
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
