/** A place in cell units from the board's top left corner: (0.5, 0.5) is the middle of `a1`. Whole numbers name a cell. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

const LETTER_A = 97;

export const cellName = ({ x, y }: Point): string => `${String.fromCharCode(LETTER_A + x)}${y + 1}`;

export function parseCell(name: string): Point | undefined {
  if (!/^[a-z][1-9]\d?$/.test(name)) return undefined;
  return { x: name.charCodeAt(0) - LETTER_A, y: Number(name.slice(1)) - 1 };
}

export const contains = ({ width, height }: Size, { x, y }: Point): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

/** The cell that a point lies in, if it is on the board. */
export const cellUnder = (size: Size, point: Point): Point | undefined =>
  contains(size, point) ? { x: Math.floor(point.x), y: Math.floor(point.y) } : undefined;

export const sameCell = (a: Point | undefined, b: Point | undefined): boolean =>
  a !== undefined && b !== undefined && a.x === b.x && a.y === b.y;

/** A cell's place in reading order. */
export const indexOf = ({ width }: Size, { x, y }: Point): number => y * width + x;

export const cellAt = ({ width }: Size, index: number): Point => ({ x: index % width, y: Math.floor(index / width) });

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
