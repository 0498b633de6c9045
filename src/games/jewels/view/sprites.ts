import type { Pen } from '../../../board/canvas';
import luggageUrl from '../art/luggage.svg';
import type { Jewel } from '../rules/board';
import { BLAST, CROSS, KINDS, kindOf, LUGGAGE, PRISM, powerOf } from '../rules/board';
import sheetUrl from './art/jewels.svg';

/** The sheet is a row of squares: the kinds, the prism, then what stands behind a blast and behind a cross. */
const SQUARES = 10;
const BACKING: Readonly<Record<number, number | undefined>> = { [BLAST]: KINDS + 1, [CROSS]: KINDS + 2 };
const PLAIN_SIZE = 0.92;
const BACKED_SIZE = 0.74;
const RIM = 0.06;

/** The address of the picture that a jewel is drawn from. */
export const pictureOf = (jewel: Jewel): string => (jewel === LUGGAGE ? luggageUrl : sheetUrl);

/** Draws the whole sheet through a clip, since engines disagree on source rectangles within an SVG. */
export function drawJewel(pen: Pen, picture: HTMLImageElement, jewel: Jewel, cell: number): void {
  if (jewel === LUGGAGE) return pen.drawImage(picture, 0, 0, cell, cell);
  const backing = BACKING[powerOf(jewel)];
  if (backing) pen.drawImage(picture, -backing * cell, 0, cell * SQUARES, cell);
  const part = backing ? BACKED_SIZE : PLAIN_SIZE;
  const side = jewel === PRISM ? cell : cell * part;
  const margin = (cell - side) / 2;
  pen.rect(margin, margin, side, side);
  pen.clip();
  pen.drawImage(picture, margin - kindOf(jewel) * side, margin, side * SQUARES, side);
}

/** Draws a sprite with a white rim, by stamping its silhouette round it. */
export function drawRimmed(pen: Pen, sprite: HTMLCanvasElement, cell: number): void {
  const rim = cell * RIM;
  const stamp = (x: number, y: number): void => pen.drawImage(sprite, rim + x, rim + y, cell - 2 * rim, cell - 2 * rim);
  for (let turn = 0; turn < 2 * Math.PI; turn += Math.PI / 6) stamp(rim * Math.cos(turn), rim * Math.sin(turn));
  pen.globalCompositeOperation = 'source-in';
  pen.fillStyle = '#fff';
  pen.fillRect(0, 0, cell, cell);
  pen.globalCompositeOperation = 'source-over';
  stamp(0, 0);
}
