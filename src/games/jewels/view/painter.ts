import { addElement } from '../../../board/dom';
import { addLayer } from '../../../board/box';
import { prefersStillness } from '../../../board/motion';
import type { Size } from '../../../core/cell';
import { controls, type GestureState } from '../controls';
import {
  BLAST,
  CELLS,
  columnOf,
  CROSS,
  HOLE,
  isLoose,
  type Jewel,
  kindOf,
  KINDS,
  LUGGAGE,
  powerOf,
  PRISM,
  rowOf,
  type Swap,
} from '../rules/board';
import { type JewelsEvent, restingOf, type State } from '../rules/state';
import sheetUrl from './art/jewels.svg';
import luggageUrl from '../art/luggage.svg';
import { type Piece, poseAt } from './paths';
import { followFingers, Pieces, springBack } from './pieces';
import type { Effects } from './scenery';

/** The sheet is a row of squares: the kinds, the prism, then what stands behind a blast and behind a cross. */
const SQUARES = 10;
const BACKING: Readonly<Record<number, number | undefined>> = { [BLAST]: KINDS + 1, [CROSS]: KINDS + 2 };
const PLAIN_SIZE = 0.92;
const BACKED_SIZE = 0.74;
const RIM = 0.06;
const HELD_SCALE = 1.14;
/** How far towards each other two jewels get before they spring back. */
const LUNGE = { refused: 0.7, nudged: 0.2 };

/** Draws the whole sheet through a clip, since engines disagree on source rectangles within an SVG. */
function drawSprite(sheet: HTMLImageElement, jewel: Jewel, size: number): HTMLCanvasElement {
  const sprite = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = sprite.getContext('2d');
  if (!pen) return sprite;
  if (jewel === LUGGAGE) {
    pen.drawImage(sheet, 0, 0, size, size);
    return sprite;
  }
  const backing = BACKING[powerOf(jewel)];
  if (backing) pen.drawImage(sheet, -backing * size, 0, size * SQUARES, size);
  const side = size * (jewel === PRISM ? 1 : backing ? BACKED_SIZE : PLAIN_SIZE);
  const margin = (size - side) / 2;
  pen.rect(margin, margin, side, side);
  pen.clip();
  pen.drawImage(sheet, margin - kindOf(jewel) * side, margin, side * SQUARES, side);
  return sprite;
}

/** Gives a sprite a white rim, by stamping its silhouette round it. */
function outlined(sprite: HTMLCanvasElement): HTMLCanvasElement {
  const { width: size } = sprite;
  const rimmed = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = rimmed.getContext('2d');
  if (!pen) return sprite;
  const rim = size * RIM;
  const stamp = (x: number, y: number): void => pen.drawImage(sprite, rim + x, rim + y, size - 2 * rim, size - 2 * rim);
  for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 6) stamp(rim * Math.cos(turn), rim * Math.sin(turn));
  Object.assign(pen, { globalCompositeOperation: 'source-in', fillStyle: '#fff' });
  pen.fillRect(0, 0, size, size);
  pen.globalCompositeOperation = 'source-over';
  stamp(0, 0);
  return rimmed;
}

/** The jewels, on a canvas: as 64 animated elements, a big cascade drops frames. It paints only while something moves. */
export class BoardCanvas {
  readonly #canvas: HTMLCanvasElement;
  readonly #pieces: Pieces;
  readonly #size: Size;
  readonly #sheet = this.#load(sheetUrl);
  /** Fetched only by a board that has luggage. */
  #luggage: HTMLImageElement | undefined;
  /** Each jewel drawn once at the size of a cell, so that a frame only copies pixels. */
  readonly #sprites = new Map<Jewel, HTMLCanvasElement>();
  readonly #observer = new ResizeObserver(([{ contentRect }]) => this.#resize(contentRect.width));
  #state: State | undefined;
  #gesture = controls.idle;
  #frame: number | undefined;
  #isClear = false;

  constructor(field: HTMLElement, size: Size) {
    this.#size = size;
    // With no width until it is measured, so that the jewels are not first drawn at the wrong size.
    this.#canvas = Object.assign(addElement(addLayer(field), 'canvas'), { width: 0 });
    this.#pieces = new Pieces(size);
    this.#observer.observe(field);
  }

  show(state: State, events: readonly JewelsEvent[], gesture: GestureState): void {
    const now = performance.now();
    if (state !== this.#state) this.#pieces.show(state.board, events, now);
    const resting = restingOf(state);
    const { refused } = gesture;
    if (refused && refused !== this.#gesture.refused)
      springBack(this.#pieces.byCell, refused, LUNGE.refused, resting, now);
    followFingers(this.#pieces.byCell, gesture, resting, now);
    this.#state = state;
    this.#gesture = gesture;
    this.#request();
  }

  addEffects(effects: Effects): void {
    this.#pieces.effects = effects;
  }

  setClear(isClear: boolean): void {
    if (isClear === this.#isClear) return;
    this.#isClear = isClear;
    this.#sprites.clear();
    this.#request();
  }

  nudge(swap: Swap, { board }: State): void {
    springBack(this.#pieces.byCell, swap, LUNGE.nudged, board, performance.now());
    this.#request();
  }

  destroy(): void {
    this.#observer.disconnect();
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
  }

  #load(src: string): HTMLImageElement {
    return Object.assign(new Image(), { src, onload: () => this.#request() });
  }

  #resize(width: number): void {
    this.#canvas.width = Math.max(this.#size.width, Math.round(width * devicePixelRatio));
    this.#canvas.height = (this.#canvas.width * this.#size.height) / this.#size.width;
    this.#sprites.clear();
    this.#paint();
  }

  #request(): void {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      this.#paint();
    });
  }

  #paint(): void {
    const pen = this.#canvas.getContext('2d');
    if (!pen || this.#sheet.naturalWidth === 0 || this.#canvas.width === 0) return;
    // For reduced motion, every path has already come to its end.
    const now = prefersStillness() ? Infinity : performance.now();
    const size = this.#canvas.width / this.#size.width;
    const { byCell, removed } = this.#pieces;
    const held = this.#gesture.holds.map(({ cell }) => byCell[cell]);
    const picked = this.#gesture.selected ?? this.#gesture.early?.from;
    pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    if (picked !== undefined) paintSelection(pen, byCell[picked], size, now);
    for (const piece of [...removed, ...byCell]) if (!held.includes(piece)) this.#paintPiece(pen, piece, size, now, 1);
    // New jewels come out from behind the holes above them.
    for (const cell of CELLS)
      if (byCell[cell].jewel === HOLE) pen.clearRect(columnOf(cell) * size, rowOf(cell) * size, size, size);
    for (const piece of held) this.#paintPiece(pen, piece, size, now, HELD_SCALE);
    const hasEffects = this.#pieces.effects?.paint(pen, size, now);
    if (hasEffects || this.#pieces.isMoving(now)) this.#request();
  }

  #paintPiece(pen: CanvasRenderingContext2D, piece: Piece, size: number, now: number, swell: number): void {
    const { x, y, scale } = poseAt(piece, now);
    if (scale <= 0 || y <= -1 || !isLoose(piece.jewel)) return;
    const sheet = piece.jewel === LUGGAGE ? (this.#luggage ??= this.#load(luggageUrl)) : this.#sheet;
    if (sheet.naturalWidth === 0) return;
    let sprite = this.#sprites.get(piece.jewel);
    if (!sprite) {
      const plain = drawSprite(sheet, piece.jewel, Math.round(size));
      this.#sprites.set(piece.jewel, (sprite = this.#isClear ? outlined(plain) : plain));
    }
    const side = sprite.width * scale * swell;
    pen.drawImage(sprite, Math.round((x + 0.5) * size - side / 2), Math.round((y + 0.5) * size - side / 2), side, side);
  }
}

function paintSelection(pen: CanvasRenderingContext2D, piece: Piece, size: number, now: number): void {
  const { x, y } = poseAt(piece, now);
  pen.fillStyle = '#ffffff2e';
  pen.strokeStyle = '#fff';
  pen.lineWidth = size * 0.05;
  pen.beginPath();
  pen.roundRect((x + 0.03) * size, (y + 0.03) * size, size * 0.94, size * 0.94, size * 0.2);
  pen.fill();
  pen.stroke();
}
