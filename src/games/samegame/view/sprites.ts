import type { Pen } from '../../../board/canvas';
import { newPicture } from '../../../board/canvas';
import type { Point, Size } from '../../../core/cell';
import { cellAt } from '../../../core/cell';
import { COLOURS } from '../display';
import { type Board, EMPTY } from '../rules/board';

/** Path data in a box from −10 to 10, by shape. */
export const GLYPHS = [
  'M-6-8H6Q8-8 8-6V6Q8 8 6 8H-6Q-8 8-8 6V-6Q-8-8-6-8Z',
  'M-9 0a9 9 0 0 0 18 0a9 9 0 0 0-18 0Z',
  'M-3-10H3V-3H10V3H3V10H-3V3H-10V-3H-3Z',
  'M-9-9H9V-5H-9ZM-9-2H9V2H-9ZM-9 5H9V9H-9Z',
  'M0-10L10.5 8H-10.5Z',
  'M0-11L9 0L0 11L-9 0Z',
  'M-10 0a10 10 0 0 0 20 0a10 10 0 0 0-20 0ZM-6 0a6 6 0 0 1 12 0a6 6 0 0 1-12 0Z',
  'M0-11L3-4L11-3L5 2L7 10L0 6L-7 10L-5 2L-11-3L-3-4Z',
  'M4-9A10 10 0 1 0 9 5A9 9 0 0 1 4-9Z',
  'M-10-8L0 0L10-8V0L0 9L-10 0Z',
];

/** Clockwise from above. A tile's joins have a bit for each of these that is of its group. */
const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

export const moveTogether = (starts: readonly Point[] | undefined, a: number, b: number): boolean =>
  !starts || (starts[a].x === starts[b].x && starts[a].y === starts[b].y);

const SIDES = 0b0101_0101;

/** For each tile, a bit for each neighbour that it is drawn joined to: like tiles, unless they are moving apart. */
export function joinsOf({ width, cells }: Board, starts?: readonly Point[]): number[] {
  return cells.map((shape, index) => {
    if (shape === EMPTY) return 0;
    let joins = 0;
    for (let place = 0; place < AROUND.length; place++) {
      const x = (index % width) + AROUND[place][0];
      const other = index + AROUND[place][0] + AROUND[place][1] * width;
      if (x < 0 || x >= width || other < 0 || other >= cells.length) continue;
      if (cells[other] === shape && moveTogether(starts, index, other)) joins |= 1 << place;
    }
    const sides = joins & SIDES;
    // A corner counts only between two joined sides.
    return sides | (joins & (sides << 1) & ((sides >> 1) | (sides << 7)));
  });
}

/** In parts of a tile. */
const GAP = 0.05;
const LIP = 0.08;
const ROUNDING = 0.24;

/** A tile's outline: out to the cell's edge where it joins, and held back and rounded where it does not. */
function traceOutline(joins: number, side: number, bottom: number): Path2D {
  const path = new Path2D();
  const has = (place: number): boolean => ((joins >> (place % 8)) & 1) === 1;
  for (let place = 1; place < 8; place += 2) {
    const [wayX, wayY] = AROUND[place];
    const [across, along] = wayX === wayY ? [has(place - 1), has(place + 1)] : [has(place + 1), has(place - 1)];
    const edgeX = 0.5 + wayX / 2;
    const edgeY = 0.5 + wayY / 2;
    const notched = across && along && !has(place);
    const x = edgeX - (across && !notched ? 0 : wayX * side);
    const y = edgeY - (along && !notched ? 0 : wayY * (wayY > 0 ? bottom : side));
    const bend = across || along ? 0 : ROUNDING;
    const horizontal = { x: notched ? edgeX : x - wayX * bend, y };
    const vertical = { x, y: notched ? edgeY : y - wayY * bend };
    const [from, to] = (wayX === wayY) === notched ? [horizontal, vertical] : [vertical, horizontal];
    path.lineTo(from.x, from.y);
    path.quadraticCurveTo(x, y, to.x, to.y);
  }
  return path;
}

const paths = new Map<string, Path2D>();

function pathOnce(key: string, trace: () => Path2D): Path2D {
  if (!paths.has(key)) paths.set(key, trace());
  return paths.get(key) as Path2D;
}

const outline = (...form: Parameters<typeof traceOutline>): Path2D =>
  pathOnce(form.join(), () => traceOutline(...form));

/** The pen must be scaled so that a tile's side is 1. */
export function drawTile(context: Pen, shape: number, joins: number, lit: boolean, isClear: boolean): void {
  const fill = (path: Path2D, colour: string): void => {
    context.fillStyle = colour;
    context.fill(path);
  };
  const colour = COLOURS[shape];
  if (lit) fill(outline(joins, 0, 0), '#fff');
  else if (!isClear) for (const coat of [colour, '#1d2b3a4d']) fill(outline(joins, GAP, GAP), coat);
  fill(lit || isClear ? outline(joins, LIP, LIP) : outline(joins, GAP, GAP + LIP), colour);
  if (lit) fill(outline(joins, 0, 0), '#ffffff30');
  const isBold = lit || isClear;
  const usualScale = lit ? 0.026 : 0.021;
  const scale = isClear ? 0.031 : usualScale;
  context.transform(scale, 0, 0, scale, 0.5, isBold ? 0.5 : 0.46);
  fill(
    pathOnce(GLYPHS[shape], () => new Path2D(GLYPHS[shape])),
    isBold ? '#111b27' : '#111b27b8',
  );
}

/**
 * An offscreen picture of every tile. A tile keeps its slot as it moves and is drawn again only when its look changes,
 * so a frame copies a few strips for each column, and not hundreds of tiles.
 */
export class TileAtlas {
  readonly #pen: Pen;
  readonly #board: Size;
  readonly #side: number;
  readonly #isClear: boolean;
  /** What each slot shows. */
  readonly #looks: (number | undefined)[] = [];

  /** `side` is a tile's, in whole pixels. */
  constructor(board: Size, side: number, isClear: boolean) {
    this.#pen = newPicture({ width: board.width * side, height: board.height * side });
    this.#board = board;
    this.#side = side;
    this.#isClear = isClear;
  }

  get picture(): HTMLCanvasElement {
    return this.#pen.canvas;
  }

  /** Draws straight onto the atlas, since a sprite for each of a board's sixty or so looks takes longer to make. */
  put(slot: number, shape: number, joins: number, lit: boolean): void {
    const look = (shape << 9) | (joins << 1) | Number(lit);
    if (this.#looks[slot] === look) return;
    const side = this.#side;
    const { x, y } = cellAt(this.#board, slot);
    this.#pen.setTransform(side, 0, 0, side, x * side, y * side);
    if (this.#looks[slot] !== undefined) this.#pen.clearRect(0, 0, 1, 1);
    drawTile(this.#pen, shape, joins, lit, this.#isClear);
    this.#looks[slot] = look;
  }
}
