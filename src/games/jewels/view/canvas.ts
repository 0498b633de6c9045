import { addElement } from '../../../board/dom';
import { addLayer } from '../../../board/frame';
import { prefersStillness } from '../../../board/motion';
import { controls, type GestureState } from '../controls';
import { BLAST, CROSS, type Jewel, kindOf, KINDS, powerOf, PRISM, SIDE } from '../rules/board';
import type { JewelsEvent, State } from '../rules/state';
import sheetUrl from './art/jewels.svg';
import { Effects } from './effects';
import { type Piece, poseAt } from './paths';
import { followFingers, Pieces, springBack } from './pieces';

/** The sheet is a row of squares: the kinds, the prism, then what stands behind a blast and behind a cross. */
const SQUARES = 10;
const BACKING: Readonly<Record<number, number | undefined>> = { [BLAST]: KINDS + 1, [CROSS]: KINDS + 2 };
const PLAIN_SIZE = 0.92;
const BACKED_SIZE = 0.74;

/** Each jewel drawn once at the size of a cell, so that a frame only copies pixels. */
class Sprites {
  readonly #sheet = new Image();
  readonly #drawn = new Map<Jewel, HTMLCanvasElement>();

  constructor(onReady: () => void) {
    this.#sheet.onload = onReady;
    this.#sheet.src = sheetUrl;
  }

  /** Undefined until the sheet has loaded. */
  of(jewel: Jewel, size: number): HTMLCanvasElement | undefined {
    if (this.#drawn.get(jewel)?.width !== size && this.#sheet.naturalWidth > 0)
      this.#drawn.set(jewel, this.#draw(jewel, size));
    return this.#drawn.get(jewel);
  }

  #draw(jewel: Jewel, size: number): HTMLCanvasElement {
    const sprite = Object.assign(document.createElement('canvas'), { width: size, height: size });
    const backing = BACKING[powerOf(jewel)];
    if (backing !== undefined) this.#stamp(sprite, backing, 1);
    this.#stamp(sprite, kindOf(jewel), jewel === PRISM ? 1 : backing === undefined ? PLAIN_SIZE : BACKED_SIZE);
    return sprite;
  }

  /** Draws the whole sheet through a clip, since engines disagree on source rectangles within an SVG. */
  #stamp(sprite: HTMLCanvasElement, square: number, part: number): void {
    const pen = sprite.getContext('2d');
    if (!pen) return;
    const side = sprite.width * part;
    const margin = (sprite.width - side) / 2;
    pen.save();
    pen.beginPath();
    pen.rect(margin, margin, side, side);
    pen.clip();
    pen.drawImage(this.#sheet, margin - square * side, margin, side * SQUARES, side);
    pen.restore();
  }
}

const HELD_SCALE = 1.14;

/** The jewels, on a canvas: as 64 animated elements, a big cascade drops frames. It paints only while something moves. */
export class BoardCanvas {
  readonly #canvas: HTMLCanvasElement;
  readonly #effects: Effects;
  readonly #pieces: Pieces;
  readonly #sprites = new Sprites(() => this.#request());
  readonly #observer = new ResizeObserver(([{ contentRect }]) => this.#resize(contentRect.width));
  #state: State | undefined;
  #gesture = controls.idle;
  #frame: number | undefined;

  constructor(field: HTMLElement) {
    this.#canvas = addElement(addLayer(field), 'canvas');
    this.#effects = new Effects(addLayer(field));
    this.#pieces = new Pieces(this.#effects);
    this.#observer.observe(field);
  }

  show(state: State, events: readonly JewelsEvent[], gesture: GestureState): void {
    const now = performance.now();
    if (state !== this.#state) this.#pieces.show(state.board, events, now);
    if (gesture.refused && gesture.refused !== this.#gesture.refused)
      springBack(this.#pieces.byCell, gesture.refused, state, now);
    followFingers(this.#pieces.byCell, gesture, state, now);
    this.#state = state;
    this.#gesture = gesture;
    this.#request();
  }

  destroy(): void {
    this.#observer.disconnect();
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
  }

  #resize(width: number): void {
    this.#canvas.width = this.#canvas.height = Math.max(SIDE, Math.round(width * devicePixelRatio));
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
    if (!pen) return;
    // For reduced motion, every path has already come to its end.
    const now = prefersStillness() ? Infinity : performance.now();
    const size = this.#canvas.width / SIDE;
    const { byCell, removed } = this.#pieces;
    const held = this.#gesture.holds.map(({ cell }) => byCell[cell]);
    const picked = this.#gesture.selected ?? this.#gesture.early?.from;
    pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    if (picked !== undefined) paintSelection(pen, byCell[picked], size, now);
    for (const piece of [...removed, ...byCell]) if (!held.includes(piece)) this.#paintPiece(pen, piece, size, now, 1);
    for (const piece of held) this.#paintPiece(pen, piece, size, now, HELD_SCALE);
    const hasEffects = this.#effects.paint(pen, size, now);
    if (hasEffects || this.#pieces.isMoving(now)) this.#request();
  }

  #paintPiece(pen: CanvasRenderingContext2D, piece: Piece, size: number, now: number, swell: number): void {
    const { x, y, scale } = poseAt(piece, now);
    const sprite = this.#sprites.of(piece.jewel, Math.round(size));
    if (!sprite || scale <= 0 || y <= -1) return;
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
