import { prefersStillness } from '../../../board/motion';
import { cellAt, type Point } from '../../../core/cell';
import { type Board, EMPTY, type Group } from '../rules/board';
import type { Removal } from '../rules';
import { COLOURS } from '../display';
import { AT_REST, collapsing, DURATION, offsetAt, pouring, scaleAt, type TileAnimation } from './animation';
import { joinsOf, moveTogether, TileAtlas } from './sprites';

/** What the canvas shows of the board, in CSS pixels. */
export interface Viewport {
  readonly cell: number;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly isPinching: boolean;
}

/** Tiles one above another that move as one and lie together on the atlas. `index` is the top one's. */
interface Strip {
  readonly index: number;
  length: number;
}

/** Finer than this costs a phone frames and memory, and cannot be seen. */
const MOST_PIXEL_RATIO = 2;
/** Scaling a picture is slow, so the tiles of a larger group shrink away as plain squares. */
const MOST_SCALED = 24;
const MOST_STRETCH = 1.6;
const SHADE = { usual: '#111b2766', clear: '#111b27a0' };

/** Paints the tiles, and asks for animation frames only while some are moving. */
export class Painter {
  readonly #context: CanvasRenderingContext2D | null;
  #atlas: TileAtlas | undefined;
  /** The cell at the canvas's top left corner. */
  #corner = AT_REST;
  #board: Board;
  #slots: readonly number[];
  /** Undefined when the atlas has to catch up. */
  #strips: Strip[] | undefined;
  #lit = new Set<number>();
  #shaded = false;
  #isClear = false;
  #animation: TileAnimation | undefined;
  #began = 0;
  #frame = 0;

  constructor(
    readonly canvas: HTMLCanvasElement,
    board: Board,
  ) {
    this.#context = canvas.getContext('2d');
    this.#board = board;
    this.#slots = [...board.cells.keys()];
  }

  /** A tile is a whole number of the canvas's pixels, which leaves no seam between joined ones. */
  setViewport({ cell, left, top, width, height, isPinching }: Viewport): void {
    if (cell <= 0) return;
    const [sharp, drawn] = [Math.ceil(cell * Math.min(MOST_PIXEL_RATIO, devicePixelRatio)), this.#atlas?.size ?? 0];
    // Drawing every tile again is too slow for each frame of a pinch, so the picture stretches until it ends.
    const size = isPinching && Math.max(sharp / drawn, drawn / sharp) < MOST_STRETCH ? drawn : sharp;
    const [across, down] = [width, height].map((length) => Math.round((length / cell) * size));
    if (across !== this.canvas.width) this.canvas.width = across;
    if (down !== this.canvas.height) this.canvas.height = down;
    if (size !== this.#atlas?.size)
      [this.#atlas, this.#strips] = [new TileAtlas(this.#board, size, this.#isClear), undefined];
    this.#corner = { x: left / cell, y: top / cell };
    this.#paint();
  }

  setClear(isClear: boolean): void {
    if (isClear === this.#isClear) return;
    this.#isClear = isClear;
    this.#atlas &&= new TileAtlas(this.#board, this.#atlas.size, isClear);
    this.#strips = undefined;
    this.#repaint();
  }

  pour(): void {
    this.#animate(pouring(this.#board));
  }

  show(board: Board, removal: Removal | undefined): void {
    const [animation, time, slots] = [this.#animation, performance.now() - this.#began, this.#slots];
    this.#board = board;
    this.#slots = removal?.sources.map((from) => (from === EMPTY ? EMPTY : slots[from])) ?? [...board.cells.keys()];
    this.#animate(removal && collapsing(board, removal, (index) => offsetAt(animation, index, time)));
  }

  highlight(group: Group, shadeRest: boolean): void {
    if (shadeRest === this.#shaded && group.length === this.#lit.size && group.every((at) => this.#lit.has(at))) return;
    this.#lit = new Set(group);
    this.#shaded = shadeRest;
    this.#strips = undefined;
    this.#repaint();
  }

  destroy(): void {
    cancelAnimationFrame(this.#frame);
  }

  #animate(animation: TileAnimation | undefined): void {
    this.#animation = prefersStillness() ? undefined : animation;
    this.#began = performance.now();
    this.#strips = undefined;
    this.#repaint();
  }

  #repaint(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#animation && performance.now() - this.#began >= DURATION) this.#animation = this.#strips = undefined;
      this.#paint();
      if (this.#animation) this.#repaint();
    });
  }

  /** Brings the atlas up to date, and cuts it into strips. */
  #updateAtlas(atlas: TileAtlas): Strip[] {
    const [{ width, cells }, slots, starts] = [this.#board, this.#slots, this.#animation?.starts];
    const joins = joinsOf(this.#board, starts);
    const strips: Strip[] = [];
    const open: Strip[] = [];
    cells.forEach((shape, index) => {
      if (shape === EMPTY) return;
      atlas.put(slots[index], shape, joins[index], this.#lit.has(index));
      const x = index % width;
      const above = index - width;
      if (open[x] && slots[above] === slots[index] - width && moveTogether(starts, above, index)) open[x].length++;
      else strips.push((open[x] = { index, length: 1 }));
    });
    return strips;
  }

  #paint(): void {
    const [context, atlas, animation, time] = [
      this.#context,
      this.#atlas,
      this.#animation,
      performance.now() - this.#began,
    ];
    if (!context || !atlas) return;
    this.#strips ??= this.#updateAtlas(atlas);
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    for (const strip of this.#strips) this.#copy(context, atlas, strip, time);
    if (this.#shaded) this.#shade(context, atlas, time);
    if (animation) this.#pop(context, atlas, animation, time);
  }

  #pop(context: CanvasRenderingContext2D, atlas: TileAtlas, { removed }: TileAnimation, time: number): void {
    if (removed.length > 0) context.fillStyle = COLOURS[removed[0].shape];
    for (const tile of removed) {
      const size = Math.round(atlas.size * scaleAt(tile, time));
      if (size <= 0) continue;
      const [{ x, y }, inset] = [this.#pixelOf(tile, atlas), (atlas.size - size) >> 1];
      if (removed.length > MOST_SCALED) context.fillRect(x + inset, y + inset, size, size);
      else context.drawImage(atlas.sprite(tile.shape), x + inset, y + inset, size, size);
    }
  }

  #copy(context: CanvasRenderingContext2D, atlas: TileAtlas, { index, length }: Strip, time: number): void {
    const { size } = atlas;
    const [slot, cell] = [cellAt(this.#board, this.#slots[index]), cellAt(this.#board, index)];
    const offset = offsetAt(this.#animation, index, time);
    const { x, y } = this.#pixelOf({ x: cell.x + offset.x, y: cell.y + offset.y }, atlas);
    context.drawImage(atlas.canvas, slot.x * size, slot.y * size, size, length * size, x, y, size, length * size);
  }

  /** Darkens every tile but the lit ones. */
  #shade(context: CanvasRenderingContext2D, atlas: TileAtlas, time: number): void {
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = this.#isClear ? SHADE.clear : SHADE.usual;
    context.fillRect(0, 0, this.canvas.width, this.canvas.height);
    context.globalCompositeOperation = 'source-over';
    for (const index of this.#lit) this.#copy(context, atlas, { index, length: 1 }, time);
  }

  #pixelOf({ x, y }: Point, { size }: TileAtlas): Point {
    return { x: Math.round((x - this.#corner.x) * size), y: Math.round((y - this.#corner.y) * size) };
  }
}
