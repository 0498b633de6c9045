import { PALETTE } from '../../core/palette';
import { RUBBLE } from './rules/stack';

/** By a cell's letter. Colour says only which piece a cell came from, which its shape said first. */
export const COLOURS: Readonly<Record<string, string>> = {
  I: PALETTE.coral,
  O: PALETTE.teal,
  T: PALETTE.amber,
  S: PALETTE.violet,
  Z: PALETTE.blue,
  J: PALETTE.lime,
  L: PALETTE.cream,
  [RUBBLE]: '#7D8CA0',
};
