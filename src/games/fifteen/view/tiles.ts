import { addElement } from '../../../board/dom';
import { prefersStillness } from '../../../board/motion';
import { GLIDE, Tiles } from '../../../board/tiles';
import { cellAt } from '../../../core/cell';
import { type Board, cellOf, GAP, type Run, runOf, slide, TRAVEL, type Way } from '../rules/board';
import type { Pull } from '../controls';
import { colourOf } from '../positions';

const SLIDE = { ...GLIDE, duration: 120 };

/** Slow at both ends, so that the eye can follow the first and last moves of a shuffle. */
const ease = (part: number): number => part ** 3 / (part ** 3 + (1 - part) ** 3);

function paint(element: HTMLElement, board: Board, tile: number): void {
  const face = addElement(element, 'div', 'fifteen-face');
  const home = cellAt(board, tile - 1);
  face.style.setProperty('--x', String(home.x));
  face.style.setProperty('--y', String(home.y));
  face.style.setProperty('--colour', colourOf(board, tile));
  addElement(face, 'span').textContent = String(tile);
}

/** The tiles, each keyed by its number: at rest, under a finger, or rushing through a shuffle. */
export class Tray {
  readonly #tiles: Tiles<number>;
  #board: Board;
  #pull: Pull | undefined;
  #rush: { frame: number; readonly ended?: () => void } | undefined;

  constructor(field: HTMLElement, board: Board) {
    this.#tiles = new Tiles(field, 'fifteen-tiles');
    this.#board = board;
    for (const tile of board.tiles)
      if (tile !== GAP) paint(this.#tiles.add(tile, cellOf(board, tile)).element, board, tile);
  }

  show(board: Board): void {
    this.#board = board;
    this.#hold(undefined);
    this.#stopRush();
    this.#place(board, SLIDE);
  }

  pull(pull: Pull | undefined): void {
    if (pull === this.#pull) return;
    this.settle();
    this.#hold(pull);
    this.#place(this.#board, SLIDE, pull?.run, pull?.amount);
  }

  /** Plays the moves that led from an earlier board to the one on show. */
  rush(from: Board, ways: readonly Way[], duration: number, ended?: () => void): void {
    if (prefersStillness()) return ended?.();
    let [board, made] = [from, 0];
    let began: number | undefined;
    const draw = (now: number): void => {
      began ??= now;
      const reached = ease(Math.min(1, (now - began) / duration)) * ways.length;
      if (reached >= ways.length) return this.settle();
      board = slide(board, ways.slice(made, Math.floor(reached)));
      made = Math.floor(reached);
      this.#place(board, undefined, runOf(board, ways[made], 1), reached - made);
      rush.frame = requestAnimationFrame(draw);
    };
    const rush = { frame: requestAnimationFrame(draw), ended };
    this.#rush = rush;
    this.#place(from);
  }

  /** Skips what is left of a shuffle. */
  settle(): void {
    if (!this.#rush) return;
    this.#stopRush();
    this.#place(this.#board);
  }

  #stopRush(): void {
    const rush = this.#rush;
    this.#rush = undefined;
    if (rush) cancelAnimationFrame(rush.frame);
    rush?.ended?.();
  }

  #hold(pull: Pull | undefined): void {
    this.#pull = pull;
    for (const tile of this.#tiles.keys()) {
      this.#tiles.get(tile)?.element.classList.toggle('fifteen-held', pull?.run.tiles.includes(tile) ?? false);
    }
  }

  #place(board: Board, motion?: KeyframeAnimationOptions, run?: Run, amount = 0): void {
    board.tiles.forEach((tile, index) => {
      const { x, y } = cellAt(board, index);
      if (!run?.tiles.includes(tile)) return this.#tiles.move(tile, { x, y }, motion);
      this.#tiles.move(tile, { x: x + TRAVEL[run.way].x * amount, y: y + TRAVEL[run.way].y * amount });
    });
  }
}
