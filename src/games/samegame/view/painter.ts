import { prefersStillness } from '../../../board/motion';
import { cellAt, type Point } from '../../../core/cell';
import { type Board, EMPTY, type Group } from '../board';
import type { Removal } from '../rules';
import { SHAPES } from '../shapes';
import { AT_REST, collapsing, type Flight, pouring } from './flight';
import { joinsOf, travelTogether } from './joins';
import { Sheet } from './sheet';

/** What the canvas shows of the board, in CSS pixels. */
export interface Viewport {
  readonly cell: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Tiles one above another that move as one and lie together on the sheet. `index` is the top one's. */
interface Strip {
  readonly index: number;
  length: number;
}

/** Finer than this costs a phone frames and memory, and cannot be seen. */
const MOST_PIXEL_RATIO = 2;
/** Scaling a picture is slow, so the tiles of a larger group shrink away as plain squares. */
const MOST_SCALED = 24;
const SHADE = '#111b2766';

/** Paints the tiles, and asks for animation frames only while some are moving. */
export class Painter {
  readonly #pen: CanvasRenderingContext2D | null;
  #sheet: Sheet | undefined;
  /** The cell at the canvas's top left corner. */
  #corner = AT_REST;
  #board: Board;
  #slots: readonly number[];
  /** Undefined when the sheet has to catch up. */
  #strips: Strip[] | undefined;
  #lit = new Set<number>();
  #shaded = false;
  #flight: Flight | undefined;
  #began = 0;
  #frame = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    board: Board,
  ) {
    this.#pen = canvas.getContext('2d');
    this.#board = board;
    this.#slots = [...board.cells.keys()];
  }

  /** A tile is a whole number of the canvas's pixels, which leaves no seam between joined ones. */
  look({ cell, left, top, width, height }: Viewport): void {
    if (cell <= 0) return;
    const size = Math.ceil(cell * Math.min(MOST_PIXEL_RATIO, devicePixelRatio));
    const [across, down] = [width, height].map((length) => Math.round((length / cell) * size));
    if (across !== this.canvas.width) this.canvas.width = across;
    if (down !== this.canvas.height) this.canvas.height = down;
    if (size !== this.#sheet?.size) [this.#sheet, this.#strips] = [new Sheet(this.#board, size), undefined];
    this.#corner = { x: left / cell, y: top / cell };
    this.#paint();
  }

  pour(): void {
    this.#fly(pouring(this.#board));
  }

  show(board: Board, removal: Removal | undefined): void {
    const [flight, time, slots] = [this.#flight, performance.now() - this.#began, this.#slots];
    this.#board = board;
    this.#slots = removal?.sources.map((from) => (from === EMPTY ? EMPTY : slots[from])) ?? [...board.cells.keys()];
    this.#fly(removal && collapsing(board, removal, (index) => flight?.offsetAt(index, time) ?? AT_REST));
  }

  light(group: Group, shadeRest: boolean): void {
    if (shadeRest === this.#shaded && group.length === this.#lit.size && group.every((at) => this.#lit.has(at))) return;
    this.#lit = new Set(group);
    this.#shaded = shadeRest;
    this.#strips = undefined;
    this.#repaint();
  }

  destroy(): void {
    cancelAnimationFrame(this.#frame);
  }

  #fly(flight: Flight | undefined): void {
    this.#flight = prefersStillness() ? undefined : flight;
    this.#began = performance.now();
    this.#strips = undefined;
    this.#repaint();
  }

  #repaint(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#flight && performance.now() - this.#began >= this.#flight.duration)
        this.#flight = this.#strips = undefined;
      this.#paint();
      if (this.#flight) this.#repaint();
    });
  }

  /** Brings the sheet up to date, and cuts it into strips. */
  #cut(sheet: Sheet): Strip[] {
    const [{ width, cells }, slots, starts] = [this.#board, this.#slots, this.#flight?.starts];
    const joins = joinsOf(this.#board, starts);
    const strips: Strip[] = [];
    const open: Strip[] = [];
    cells.forEach((shape, index) => {
      if (shape === EMPTY) return;
      sheet.put(slots[index], shape, joins[index], this.#lit.has(index));
      const x = index % width;
      const above = index - width;
      if (open[x] && slots[above] === slots[index] - width && travelTogether(starts, above, index)) open[x].length++;
      else strips.push((open[x] = { index, length: 1 }));
    });
    return strips;
  }

  #paint(): void {
    const [pen, sheet, flight, time] = [this.#pen, this.#sheet, this.#flight, performance.now() - this.#began];
    if (!pen || !sheet) return;
    this.#strips ??= this.#cut(sheet);
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    for (const strip of this.#strips) this.#copy(pen, sheet, strip, time);
    if (this.#shaded) this.#shade(pen, sheet, time);
    if (flight) this.#pop(pen, sheet, flight, time);
  }

  #pop(pen: CanvasRenderingContext2D, sheet: Sheet, flight: Flight, time: number): void {
    const { ghosts } = flight;
    if (ghosts.length > 0) pen.fillStyle = SHAPES[ghosts[0].shape].colour;
    for (const ghost of ghosts) {
      const size = Math.round(sheet.size * flight.sizeOf(ghost, time));
      if (size <= 0) continue;
      const [{ x, y }, inset] = [this.#pixelOf(ghost, sheet), (sheet.size - size) >> 1];
      if (ghosts.length > MOST_SCALED) pen.fillRect(x + inset, y + inset, size, size);
      else pen.drawImage(sheet.sprites.get(ghost.shape, 0, true), x + inset, y + inset, size, size);
    }
  }

  #copy(pen: CanvasRenderingContext2D, sheet: Sheet, { index, length }: Strip, time: number): void {
    const { size } = sheet;
    const [slot, cell] = [cellAt(this.#board, this.#slots[index]), cellAt(this.#board, index)];
    const offset = this.#flight?.offsetAt(index, time) ?? AT_REST;
    const { x, y } = this.#pixelOf({ x: cell.x + offset.x, y: cell.y + offset.y }, sheet);
    pen.drawImage(sheet.canvas, slot.x * size, slot.y * size, size, length * size, x, y, size, length * size);
  }

  /** Darkens every tile but the lit ones. */
  #shade(pen: CanvasRenderingContext2D, sheet: Sheet, time: number): void {
    pen.globalCompositeOperation = 'source-atop';
    pen.fillStyle = SHADE;
    pen.fillRect(0, 0, this.canvas.width, this.canvas.height);
    pen.globalCompositeOperation = 'source-over';
    for (const index of this.#lit) this.#copy(pen, sheet, { index, length: 1 }, time);
  }

  #pixelOf({ x, y }: Point, { size }: Sheet): Point {
    return { x: Math.round((x - this.#corner.x) * size), y: Math.round((y - this.#corner.y) * size) };
  }
}
