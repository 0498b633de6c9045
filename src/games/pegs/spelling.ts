// Which symbol means what, since every book and program draws a board its own way.
import type { Notation } from '../../core/exchange/position-text';

/** The symbols for a peg, a hole and no board, each as the characters that may stand for it. */
export type Spelling = readonly [peg: string, hole: string, none: string];

const OURS: Spelling = ['x●', 'o0○◯', '#'];
export const TATHAM: Spelling = ['p', 'h', 'o'];

/** Pegs, where a board has no x. */
const SOLID = ['*', '+', '1', '@', '•', '⚫', '🔴', '🔵'];
/** Holes, or else no board. */
const FAINT = ['.', '-', '_', '·', '2'];
const EMPTY_RINGS = `${OURS[1]}⚪`;

/** One dot at the end of a board that has other holes is a full stop. */
export function notationOf(text: string): Notation {
  const hasDots = text.split('.').length > 2 || /[o0○] ?\. ?[o0○]/.test(text) || !/[o0○]/.test(text);
  const symbol = hasDots ? /[x●o0○◯#*+1@•⚫⚪🔴🔵_·.-]/u : /[x●o0○◯#*+1@•⚫⚪🔴🔵_·-]/u;
  return { symbol, blank: '#' };
}

/** Our own spelling stands wherever the symbols leave a doubt, so that the stray one is named. */
export function spellingOf(rows: readonly (readonly string[])[]): Spelling {
  const symbols = new Set(rows.flat());
  const has = (characters: string): boolean => Array.from(characters).some((symbol) => symbols.has(symbol));
  const corners = [rows[0], rows[rows.length - 1]].flatMap((row) => [row[0], row[row.length - 1]]);
  const solid = has(OURS[0]) ? OURS[0] : SOLID.find((symbol) => symbols.has(symbol));
  const faint = FAINT.filter((symbol) => symbols.has(symbol));
  // The ways that a board can be drawn, from the fullest symbol to the faintest.
  const inCorners = faint.find((symbol) => corners.every((corner) => corner === symbol));
  const kinds = [
    solid,
    has(EMPTY_RINGS) && EMPTY_RINGS,
    ...faint.filter((symbol) => symbol !== inCorners),
    inCorners,
    has(OURS[2]) && OURS[2],
  ].filter((kind) => typeof kind === 'string');
  const [peg, hole, none = OURS[2]] = kinds;
  const isPegKnown = (solid !== undefined && peg === solid) || (peg === EMPTY_RINGS && faint.includes(hole));
  const isNoneKnown = !faint.includes(none) || none === inCorners || (hole === EMPTY_RINGS && /[-_]/.test(none));
  if (kinds.length > 3 || !isPegKnown || !isNoneKnown || hole === '2') return OURS;
  return hole === undefined || hole === OURS[2] ? [peg, OURS[1], OURS[2]] : [peg, hole, none];
}
