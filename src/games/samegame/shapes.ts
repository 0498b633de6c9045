import { PALETTE } from '../../core/palette';

export interface Shape {
  readonly one: string;
  readonly many: string;
  readonly colour: string;
  readonly glyph: string;
}

/** One for each digit. Deals use the first three to five; a pasted position may use them all. */
export const SHAPES: readonly Shape[] = [
  { one: 'square', many: 'squares', colour: PALETTE.amber, glyph: '■' },
  { one: 'circle', many: 'circles', colour: PALETTE.coral, glyph: '●' },
  { one: 'cross', many: 'crosses', colour: PALETTE.teal, glyph: '+' },
  { one: 'lines', many: 'lines', colour: PALETTE.blue, glyph: '≡' },
  { one: 'triangle', many: 'triangles', colour: PALETTE.violet, glyph: '▲' },
  { one: 'diamond', many: 'diamonds', colour: PALETTE.lime, glyph: '◆' },
  { one: 'ring', many: 'rings', colour: PALETTE.cream, glyph: '○' },
  { one: 'star', many: 'stars', colour: '#F5A3B8', glyph: '★' },
  { one: 'moon', many: 'moons', colour: '#9FDDF0', glyph: '☾' },
  { one: 'chevron', many: 'chevrons', colour: '#C79A6B', glyph: '∨' },
];
