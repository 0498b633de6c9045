import { SHAPES } from '../shapes';

/** Path data in a box from −10 to 10, in the order of `SHAPES`. */
const GLYPHS = [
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
export const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const;

/** In parts of a tile. */
const GAP = 0.05;
const LIP = 0.08;
const ROUNDING = 0.24;

/** A tile's outline: out to the cell's edge where it joins, and held back and rounded where it does not. */
function outline(joins: number, side: number, bottom: number): Path2D {
  const path = new Path2D();
  const has = (place: number): boolean => ((joins >> (place % 8)) & 1) === 1;
  for (let place = 1; place < 8; place += 2) {
    const [wayX, wayY] = AROUND[place];
    const [across, along] = wayX === wayY ? [has(place - 1), has(place + 1)] : [has(place + 1), has(place - 1)];
    const [edgeX, edgeY] = [0.5 + wayX / 2, 0.5 + wayY / 2];
    const notched = across && along && !has(place);
    const x = edgeX - (across && !notched ? 0 : wayX * side);
    const y = edgeY - (along && !notched ? 0 : wayY * (wayY > 0 ? bottom : side));
    const bend = across || along ? 0 : ROUNDING;
    const ends = notched
      ? [
          [edgeX, y],
          [x, edgeY],
        ]
      : [
          [x, y - wayY * bend],
          [x - wayX * bend, y],
        ];
    const [from, to] = wayX === wayY ? ends : ends.reverse();
    path.lineTo(from[0], from[1]);
    path.quadraticCurveTo(x, y, to[0], to[1]);
  }
  return path;
}

function drawTile(context: CanvasRenderingContext2D, shape: number, joins: number, lit: boolean): void {
  const fill = (path: Path2D, colour: string): void => {
    context.fillStyle = colour;
    context.fill(path);
  };
  const { colour } = SHAPES[shape];
  const [body, face] = [outline(joins, GAP, GAP), outline(joins, GAP, GAP + LIP)];
  if (lit) fill(outline(joins, -0.01, -0.01), '#fff');
  else for (const coat of [colour, '#1d2b3a4d']) fill(body, coat);
  fill(lit ? outline(joins, LIP, LIP) : face, colour);
  if (lit) fill(outline(joins, 0, 0), '#ffffff30');
  const scale = lit ? 0.026 : 0.021;
  context.transform(scale, 0, 0, scale, 0.5, lit ? 0.5 : 0.46);
  fill(new Path2D(GLYPHS[shape]), lit ? '#111b27' : '#111b27b8');
}

/** Pictures of tiles at one size in device pixels, each drawn when first needed. */
export class Sprites {
  readonly #drawn = new Map<number, HTMLCanvasElement>();

  constructor(readonly size: number) {}

  get(shape: number, joins: number, lit: boolean): HTMLCanvasElement {
    const key = (shape << 9) | (joins << 1) | Number(lit);
    const known = this.#drawn.get(key);
    if (known) return known;
    const sprite = document.createElement('canvas');
    sprite.width = sprite.height = this.size;
    const context = sprite.getContext('2d');
    context?.scale(this.size, this.size);
    if (context) drawTile(context, shape, joins, lit);
    this.#drawn.set(key, sprite);
    return sprite;
  }
}
