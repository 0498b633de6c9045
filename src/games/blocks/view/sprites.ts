import type { Pen } from '../../../board/canvas';
import { PALETTE } from '../../../core/palette';
import { RUBBLE } from '../rules/stack';
import type { Colours } from './colours';

export interface Style {
  readonly colours: Colours;
  readonly isClear: boolean;
}

/** A moving tile has its window lit, and a locked one dark. A ghost shows where the piece will land. A full row flashes. */
export type Look = 'dark' | 'lit' | 'ghost' | 'hint' | 'flash';

const SHADE = '#111B27';
const LAMP = '#FFFBF3';

function fillBox(pen: Pen, colour: string, alpha: number, [x, y, width, height, radius]: readonly number[]): void {
  pen.fillStyle = colour;
  pen.globalAlpha = alpha;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

function paintTile(pen: Pen, letter: string, colour: string, isLit: boolean): void {
  fillBox(pen, colour, 1, [3, 3, 94, 94, 20]);
  fillBox(pen, SHADE, 0.25, [3, 3, 94, 94, 20]);
  fillBox(pen, colour, 1, [3, 3, 94, 83, 20]);
  if (letter === RUBBLE) {
    fillBox(pen, SHADE, 0.3, [3, 43, 94, 6, 0]);
    fillBox(pen, SHADE, 0.3, [34, 3, 6, 40, 0]);
    fillBox(pen, SHADE, 0.3, [60, 49, 6, 37, 0]);
  } else if (isLit) fillBox(pen, colour === PALETTE.cream ? PALETTE.amber : LAMP, 1, [24, 20, 52, 34, 11]);
  else fillBox(pen, SHADE, 0.36, [24, 20, 52, 34, 11]);
}

/** Flat, with a white rim while it moves. */
function paintClearTile(pen: Pen, colour: string, isLit: boolean): void {
  if (isLit) fillBox(pen, LAMP, 1, [0, 0, 100, 100, 10]);
  fillBox(pen, colour, 1, isLit ? [14, 14, 72, 72, 4] : [7, 7, 86, 86, 8]);
}

function paintGhost(pen: Pen, colour: string, isClear: boolean): void {
  fillBox(pen, colour, 0.14, [8, 8, 84, 84, 17]);
  pen.globalAlpha = 0.9;
  pen.strokeStyle = colour;
  pen.lineWidth = isClear ? 15 : 7;
  pen.stroke();
}

/** A light disc, since a ghost is a hollow square, and may be on the same cell. */
function paintHint(pen: Pen, isClear: boolean): void {
  const radius = isClear ? 46 : 30;
  fillBox(pen, isClear ? '#FFE14D' : LAMP, 1, [50 - radius, 50 - radius, 2 * radius, 2 * radius, radius]);
  fillBox(pen, SHADE, 1, [39, 39, 22, 22, 11]);
}

/** The pen must be scaled so that a tile's side is 100. */
export function paintSprite(pen: Pen, look: Look, letter: string, { colours, isClear }: Style): void {
  const colour = colours[letter];
  if (look === 'hint') paintHint(pen, isClear);
  else if (look === 'flash') fillBox(pen, LAMP, 1, [1, 1, 98, 98, 20]);
  else if (look === 'ghost') paintGhost(pen, colour, isClear);
  else if (isClear) paintClearTile(pen, colour, look === 'lit');
  else paintTile(pen, letter, colour, look === 'lit');
}
