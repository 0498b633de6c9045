import type { Point } from '../../../../core/cell';
import { allLines, type Board, holesOf, type Jump, PEG, placeOf } from '../../rules/board';

/** One bit for each of up to 96 holes, in reading order. Hot loops pass the three words as `a`, `b` and `c`. */
export type Bits = readonly [number, number, number];

export type Holes = readonly number[];

/** The height of a row of the triangle, whose holes are all one apart. */
const TRIANGLE_ROW = 0.866;

/** Room for every line of the largest board. */
const FOUND = new Int32Array(512);

export function bitsOf(holes: Holes): Bits {
  const bits: [number, number, number] = [0, 0, 0];
  for (const hole of holes) bits[hole >> 5] |= 1 << hole;
  return bits;
}

export const holesInBits = (bits: Bits): number[] =>
  Array.from({ length: 32 * bits.length }, (_, hole) => hole).filter((hole) => (bits[hole >> 5] >> hole) & 1);

/** A board's shape, compiled for search. A line is an index into `jumps`, and a path is a series of them. */
export class Layout {
  /** Each hole's index among the board's cells. */
  readonly cells: readonly number[];
  readonly places: readonly Point[];
  readonly jumps: readonly Jump[];
  /** The same jumps, between holes rather than cells. */
  readonly lines: readonly Jump[];
  /** Three words a line: the holes that it changes. */
  readonly flips: Int32Array;
  /** Three words a hole: the holes beside it. */
  readonly neighbours: Int32Array;
  readonly #bytes: number;
  /** For each 32 lines, each byte of a position and each value of that byte: the lines that it does not rule out. */
  readonly #allowed: Int32Array;

  constructor(board: Board) {
    const cells = holesOf(board);
    const row = board.lattice === 'triangle' ? TRIANGLE_ROW : 1;
    const places = cells.map((cell) => placeOf(board, cell)).map(({ x, y }) => ({ x, y: y * row }));
    const beside = ({ x, y }: Point): number[] =>
      places.flatMap((other, hole) => (Math.abs(Math.hypot(other.x - x, other.y - y) - 1) < 0.1 ? [hole] : []));
    this.cells = cells;
    this.places = places;
    this.jumps = allLines(board);
    this.lines = this.jumps.map(({ from, over, to }) => ({
      from: cells.indexOf(from),
      over: cells.indexOf(over),
      to: cells.indexOf(to),
    }));
    this.flips = Int32Array.from(this.lines.flatMap(({ from, over, to }) => bitsOf([from, over, to])));
    this.neighbours = Int32Array.from(places.flatMap((place) => bitsOf(beside(place))));
    this.#bytes = Math.ceil(cells.length / 8);
    this.#allowed = new Int32Array(Math.ceil(this.lines.length / 32) * this.#bytes * 256);
    this.lines.forEach((jump, line) => this.#allow(jump, line));
  }

  #allow({ from, over, to }: Jump, line: number): void {
    for (let byte = 0; byte < this.#bytes; byte++) {
      const bit = (hole: number): number => (hole >> 3 === byte ? 1 << (hole & 7) : 0);
      const pegs = bit(from) | bit(over);
      const hole = bit(to);
      const first = ((line >> 5) * this.#bytes + byte) * 256;
      for (let value = 0; value < 256; value++)
        if ((value & (pegs | hole)) === pegs) this.#allowed[first + value] |= 1 << line;
    }
  }

  pegsOf({ cells }: Board): number[] {
    return this.cells.flatMap((cell, hole) => (cells[cell] === PEG ? [hole] : []));
  }

  /** The holes that are not among these. */
  opposite(holes: Holes): number[] {
    return this.cells.map((_, hole) => hole).filter((hole) => !holes.includes(hole));
  }

  pegsAfter(pegs: Holes, line: number): number[] {
    const { from, over, to } = this.lines[line];
    return [...pegs.filter((peg) => peg !== from && peg !== over), to];
  }

  legalLines([a, b, c]: Bits): number[] {
    const lines = [];
    for (let index = this.legal(a, b, c, FOUND, 0) - 1; index >= 0; index--) lines.push(FOUND[index]);
    return lines;
  }

  /** Writes the legal lines into `found` from `start` on, and returns where they end. */
  legal(a: number, b: number, c: number, found: Int32Array, start: number): number {
    const allowed = this.#allowed;
    const bytes = this.#bytes;
    let end = start;
    for (let first = 0, at = 0; at < allowed.length; first += 32) {
      let lines = -1;
      for (let byte = 0; byte < bytes; byte++, at += 256) {
        const higher = byte < 8 ? b : c;
        const word = byte < 4 ? a : higher;
        lines &= allowed[at + ((word >>> (byte << 3)) & 255)];
      }
      for (; lines !== 0; lines &= lines - 1) found[end++] = first + 31 - Math.clz32(lines & -lines);
    }
    return end;
  }
}

const vectorOf = (holes: Holes): bigint => holes.reduce((bits, hole) => bits | (1n << BigInt(hole)), 0n);

const reduced = (basis: readonly bigint[], vector: bigint): bigint =>
  basis.reduce((rest, row) => ((rest ^ row) < rest ? rest ^ row : rest), vector);

/**
 * The position-class test, for any shape of board. A jump flips three holes, so whatever is left of a position after
 * cancelling all such triples (elimination modulo 2) never changes. Returns the holes where a last peg could stand.
 */
export function possibleFinishes(layout: Layout, pegs: Holes): number[] {
  const basis: bigint[] = [];
  for (const { from, over, to } of layout.lines) {
    const row = reduced(basis, vectorOf([from, over, to]));
    if (row !== 0n) basis.push(row);
  }
  const remainder = reduced(basis, vectorOf(pegs));
  return layout.opposite([]).filter((hole) => reduced(basis, vectorOf([hole])) === remainder);
}
