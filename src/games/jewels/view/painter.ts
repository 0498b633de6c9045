import { addLayer } from '../../../board/box';
import { Canvas } from '../../../board/canvas';
import type { Stage } from '../../../board/stage';
import { poseAt } from '../../../board/tracks';
import type { Size } from '../../../core/cell';
import { controls, type GestureState } from '../controls';
import type { Jewel, Swap } from '../rules/board';
import { CELLS, columnOf, HOLE, isLoose, PRISM, rowOf } from '../rules/board';
import { type JewelsEvent, restingOf, type State } from '../rules/state';
import type { Piece } from './paths';
import { followFingers, Pieces, springBack } from './pieces';
import { drawJewel, drawRimmed, pictureOf } from './sprites';
import type { Staging } from './staging';

const HELD_SCALE = 1.14;
/** How far towards each other two jewels get before they spring back. */
const LUNGE = { refused: 0.7, nudged: 0.2 };

/** The jewels, on a canvas: as 64 animated elements, a big cascade drops frames. */
export class Painter {
  isClear = false;
  readonly #stage: Stage;
  readonly #canvas: Canvas;
  readonly #pieces: Pieces;
  /** By address. Each is fetched when a board first has a jewel that needs it. */
  readonly #pictures = new Map<string, HTMLImageElement>();
  #state: State | undefined;
  #gesture = controls.idle;

  constructor(stage: Stage, field: HTMLElement, size: Size) {
    this.#stage = stage;
    this.#canvas = new Canvas(stage, addLayer(field), (time) => this.#paint(time));
    this.#canvas.fit(size);
    this.#pieces = new Pieces(size);
    this.#pictureFor(PRISM);
  }

  deal(): void {
    this.#pieces.deal(this.#stage.now);
    this.#stage.drawUntil(this.#pieces.restsAt);
  }

  /** Returns the staging of the last wave, if there is one. */
  show(state: State, events: readonly JewelsEvent[], gesture: GestureState): Staging | undefined {
    const { now } = this.#stage;
    const staging = state === this.#state ? undefined : this.#pieces.show(state.board, events, now);
    const resting = restingOf(state);
    const { refused } = gesture;
    if (refused && refused !== this.#gesture.refused)
      springBack(this.#pieces.byCell, refused, LUNGE.refused, resting, now);
    followFingers(this.#pieces.byCell, gesture, resting, now);
    this.#state = state;
    this.#gesture = gesture;
    this.#stage.drawUntil(this.#pieces.restsAt);
    return staging;
  }

  nudge(swap: Swap, { board }: State): void {
    springBack(this.#pieces.byCell, swap, LUNGE.nudged, board, this.#stage.now);
    this.#stage.drawUntil(this.#pieces.restsAt);
  }

  #pictureFor(jewel: Jewel): HTMLImageElement {
    const src = pictureOf(jewel);
    const picture =
      this.#pictures.get(src) ?? Object.assign(new Image(), { src, onload: () => this.#stage.drawUntil() });
    this.#pictures.set(src, picture);
    return picture;
  }

  #paint(time: number): void {
    const { pen, cell: side } = this.#canvas;
    const { byCell, removed } = this.#pieces;
    const held = this.#gesture.holds.map(({ cell }) => byCell[cell]);
    const picked = this.#gesture.selected ?? this.#gesture.early?.from;
    if (picked !== undefined) this.#paintSelection(byCell[picked], time);
    for (const piece of [...removed, ...byCell]) if (!held.includes(piece)) this.#paintPiece(piece, time, 1);
    // New jewels come out from behind the holes above them.
    for (const cell of CELLS)
      if (byCell[cell].jewel === HOLE) pen.clearRect(columnOf(cell) * side, rowOf(cell) * side, side, side);
    for (const piece of held) this.#paintPiece(piece, time, HELD_SCALE);
  }

  /** Undefined until its picture has come. */
  #spriteOf(jewel: Jewel): HTMLCanvasElement | undefined {
    const picture = this.#pictureFor(jewel);
    if (picture.naturalWidth === 0) return undefined;
    const plain = this.#canvas.sprite(jewel, (pen, side) => drawJewel(pen, picture, jewel, side));
    if (!this.isClear) return plain;
    return this.#canvas.sprite(`rimmed ${jewel}`, (pen, side) => drawRimmed(pen, plain, side));
  }

  #paintPiece({ jewel, path }: Piece, time: number, swell: number): void {
    const { pen, cell } = this.#canvas;
    const { x, y, scale, squash } = poseAt(path, time);
    const sprite = scale > 0 && y > -1 && isLoose(jewel) && this.#spriteOf(jewel);
    if (!sprite) return;
    const side = sprite.width * scale * swell;
    const width = side * (1 + squash);
    const height = side * (1 - squash);
    pen.drawImage(
      sprite,
      Math.round((x + 0.5) * cell - width / 2),
      Math.round((y + 0.5) * cell - height / 2),
      width,
      height,
    );
  }

  #paintSelection({ path }: Piece, time: number): void {
    const { pen, cell } = this.#canvas;
    const { x, y } = poseAt(path, time);
    pen.fillStyle = '#ffffff2e';
    pen.strokeStyle = '#fff';
    pen.lineWidth = cell * 0.05;
    pen.beginPath();
    pen.roundRect((x + 0.03) * cell, (y + 0.03) * cell, cell * 0.94, cell * 0.94, cell * 0.2);
    pen.fill();
    pen.stroke();
  }
}
