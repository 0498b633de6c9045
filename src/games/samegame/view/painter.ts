import { type Area, Canvas } from '../../../board/canvas';
import type { Stage } from '../../../board/stage';
import { cellAt, type Point } from '../../../core/cell';
import { COLOURS } from '../display';
import type { Removal } from '../rules';
import { type Board, EMPTY, type Group } from '../rules/board';
import { collapsing, durationOf, offsetAt, placesOf, pouring, scaleAt, type TileAnimation } from './animation';
import { drawTile, joinsOf, moveTogether, TileAtlas } from './sprites';

/** Tiles one above another that move as one and lie together on the atlas. `index` is the top one's. */
interface Strip {
  readonly index: number;
  length: number;
}

/** Scaling a picture is slow, so the tiles of a larger group shrink away as plain squares. */
const MOST_SCALED = 24;
const SHADE = { usual: '#111b2766', clear: '#111b27a0' };

/** Grows an area to hold a tile and its neighbours, which may join it or be overlapped as it swells or hops. */
const including = (area: Area | undefined, { x, y }: Point): Area => ({
  left: Math.min(area?.left ?? Infinity, x - 1),
  top: Math.min(area?.top ?? Infinity, y - 1),
  right: Math.max(area?.right ?? 0, x + 2),
  bottom: Math.max(area?.bottom ?? 0, y + 2),
});

/** Paints the tiles: at rest, lit, popping and falling. */
export class Painter {
  readonly canvas: Canvas;
  isClear = false;
  readonly #stage: Stage;
  #board: Board;
  /** Each tile's place on the atlas. */
  #slots: readonly number[];
  /** Undefined when the atlas has to catch up. */
  #cut: { readonly atlas: TileAtlas; readonly strips: readonly Strip[] } | undefined;
  #lit = new Set<number>();
  #isShaded = false;
  #animation: TileAnimation | undefined;
  #began = 0;
  /** What has changed since the tiles were last painted at rest. */
  #changed: Area | undefined;

  constructor(stage: Stage, layer: HTMLElement, board: Board) {
    this.#stage = stage;
    this.canvas = new Canvas(stage, layer, (time) => this.#paint(time - this.#began));
    this.#board = board;
    this.#slots = [...board.cells.keys()];
  }

  pour(): void {
    this.#animate(pouring(this.#board));
  }

  show(board: Board, removal: Removal | undefined): void {
    const elapsed = this.#stage.now - this.#began;
    const offsetOf = (index: number): Point => offsetAt(this.#animation, index, elapsed);
    const slots = this.#slots;
    this.#board = board;
    this.#slots = removal?.sources.map((from) => (from === EMPTY ? EMPTY : slots[from])) ?? [...board.cells.keys()];
    this.#animate(removal && collapsing(board, removal, offsetOf));
  }

  highlight(group: Group, shadesRest: boolean): void {
    const isSame = group.length === this.#lit.size && group.every((index) => this.#lit.has(index));
    if (isSame && shadesRest === this.#isShaded) return;
    const isWhole = shadesRest !== this.#isShaded;
    this.#change(isWhole ? this.#corners() : [...this.#lit, ...group].map((index) => cellAt(this.#board, index)));
    this.#lit = new Set(group);
    this.#isShaded = shadesRest;
    this.#cut = undefined;
    this.#stage.drawUntil();
  }

  #corners(): Point[] {
    return [cellAt(this.#board, 0), cellAt(this.#board, this.#board.cells.length - 1)];
  }

  #change(places: readonly Point[]): void {
    this.#changed = places.reduce(including, this.#changed);
    this.canvas.changing = this.#changed;
  }

  #animate(animation: TileAnimation | undefined): void {
    this.#change(animation ? placesOf(animation, this.#board) : this.#corners());
    this.#animation = animation;
    this.#began = this.#stage.span(animation ? durationOf(animation) : 0).start;
    this.#cut = undefined;
  }

  /** Brings the atlas up to date, and cuts it into strips. */
  #cutStrips(atlas: TileAtlas): Strip[] {
    const { width, cells } = this.#board;
    const slots = this.#slots;
    const starts = this.#animation?.starts;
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

  #paint(elapsed: number): void {
    const { canvas } = this;
    if (this.#animation && elapsed >= durationOf(this.#animation)) {
      this.#animation = undefined;
      // Tiles that have come to rest side by side now join.
      this.#cut = undefined;
    }
    const atlas = canvas.cached('atlas', () => new TileAtlas(this.#board, canvas.cell, this.isClear));
    if (this.#cut?.atlas !== atlas) this.#cut = { atlas, strips: this.#cutStrips(atlas) };
    for (const strip of this.#cut.strips) this.#copy(atlas, strip, elapsed);
    if (this.#isShaded) this.#shade(atlas, elapsed);
    if (this.#animation) this.#pop(this.#animation, elapsed);
    else this.#changed = undefined;
  }

  #pop({ removed }: TileAnimation, elapsed: number): void {
    const { pen, cell } = this.canvas;
    if (removed.length > 0) pen.fillStyle = COLOURS[removed[0].shape];
    for (const tile of removed) {
      const side = Math.round(cell * scaleAt(tile, elapsed));
      if (side <= 0) continue;
      const inset = (cell - side) >> 1;
      const x = Math.round(tile.x * cell) + inset;
      const y = Math.round(tile.y * cell) + inset;
      if (removed.length > MOST_SCALED && side !== cell) pen.fillRect(x, y, side, side);
      else pen.drawImage(this.#loneTile(tile.shape), x, y, side, side);
    }
  }

  #loneTile(shape: number): HTMLCanvasElement {
    return this.canvas.sprite(shape, (pen, side) => {
      pen.scale(side, side);
      drawTile(pen, shape, 0, true, this.isClear);
    });
  }

  #copy(atlas: TileAtlas, { index, length }: Strip, elapsed: number): void {
    const { pen, cell } = this.canvas;
    const slot = cellAt(this.#board, this.#slots[index]);
    const home = cellAt(this.#board, index);
    const offset = offsetAt(this.#animation, index, elapsed);
    const x = Math.round((home.x + offset.x) * cell);
    const y = Math.round((home.y + offset.y) * cell);
    pen.drawImage(atlas.picture, slot.x * cell, slot.y * cell, cell, length * cell, x, y, cell, length * cell);
  }

  /** Darkens every tile but the lit ones. */
  #shade(atlas: TileAtlas, elapsed: number): void {
    const { pen, cell } = this.canvas;
    pen.globalCompositeOperation = 'source-atop';
    pen.fillStyle = this.isClear ? SHADE.clear : SHADE.usual;
    pen.fillRect(0, 0, this.#board.width * cell, this.#board.height * cell);
    pen.globalCompositeOperation = 'source-over';
    for (const index of this.#lit) this.#copy(atlas, { index, length: 1 }, elapsed);
  }
}
