// Effects of light, in flat colour as the posters are. A gradient would cost three times as much to paint.
import type { Point } from '../../core/cell';
import type { Pen } from '../canvas';
import { easeOut, freeFall, strongEaseOut } from '../easing';
import { type Effect, effect } from './choreography';

export const WHITE = '#FFFBF3';
export const GOLD = '#FFD35A';

/** Rises from 0 to 1, and falls again. */
const swell = (part: number): number => Math.sin(Math.PI * part);

function strokeCircle(pen: Pen, radius: number, width: number, colour: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.stroke();
}

/** A star about the pen's origin. */
function fillStar(pen: Pen, points: number, outer: number, inner: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  for (let corner = 0; corner < 2 * points; corner++) {
    const angle = (Math.PI * corner) / points;
    const radius = corner % 2 ? inner : outer;
    pen.lineTo(Math.sin(angle) * radius, -Math.cos(angle) * radius);
  }
  pen.fill();
}

/** A wave that spreads and thins. */
export const ring = (at: Point, start: number, radius: number, colour: string, duration = 380): Effect =>
  effect(at, start, duration, (pen, part) =>
    strokeCircle(pen, radius * (0.2 + 0.8 * strongEaseOut(part)), (0.04 + radius * 0.1) * (1 - part), colour),
  );

/** A ring that closes on a place: the breath before a hit. */
export const gather = (at: Point, start: number, duration: number, radius: number, colour: string): Effect =>
  effect(at, start, duration, (pen, part) => {
    pen.globalAlpha = Math.min(1, 3 * part);
    strokeCircle(pen, radius * (1 - 0.7 * freeFall(part)), radius * (0.04 + 0.08 * part), colour);
  });

export const sparkle = (at: Point, start: number, size: number, colour = WHITE, duration = 380): Effect =>
  effect(at, start, duration, (pen, part) => {
    const radius = size * swell(easeOut(part));
    pen.rotate(part);
    fillStar(pen, 4, radius, radius * 0.22, colour);
  });

/** A jagged ball of fire, which burns out from its middle. `colours` go from its edge inwards. */
export const fireball = (
  at: Point,
  start: number,
  radius: number,
  colours: readonly string[],
  duration = 330,
): Effect =>
  effect(at, start, duration, (pen, part) => {
    const outer = radius * (0.35 + 0.65 * strongEaseOut(part));
    pen.globalAlpha = Math.min(0.95, 2.2 * (1 - part) ** 2);
    colours.forEach((colour, index) => {
      const size = outer * (1 - index / colours.length) * (1 - (part * index) / colours.length);
      pen.rotate(0.3);
      fillStar(pen, 10, size, size * 0.66, colour);
    });
  });

export interface Beam {
  readonly width: number;
  readonly colour: string;
  /** How long its head takes to get there, and how long it lasts in all. */
  readonly travel: number;
  readonly duration: number;
}

/** A shaft of colour with a white core and a star at its head. */
export function beam(from: Point, to: Point, start: number, { width, colour, travel, duration }: Beam): Effect {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  return effect(from, start, duration, (pen, part) => {
    const gone = Math.min(1, (part * duration) / travel);
    const thickness = width * (1 - freeFall(part));
    const alpha = pen.globalAlpha;
    pen.rotate(angle);
    pen.globalAlpha = alpha * 0.75;
    pen.fillStyle = colour;
    pen.fillRect(0, -thickness / 2, length * gone, thickness);
    pen.globalAlpha = alpha;
    pen.fillStyle = WHITE;
    pen.fillRect(0, -thickness / 6, length * gone, thickness / 3);
    if (gone === 1) return;
    pen.translate(length * gone, 0);
    fillStar(pen, 4, 0.25 + width / 2, 0.08 + width / 6, WHITE);
  });
}

/** A slanted band of light that crosses an area, given by its top left cell and its size. */
export const sheen = (corner: Point, width: number, height: number, start: number, duration: number): Effect =>
  effect(corner, start, duration, (pen, part) => {
    const slant = 0.45;
    const band = 0.12 * width;
    pen.beginPath();
    pen.rect(-0.5, -0.5, width, height);
    pen.clip();
    pen.transform(1, 0, -slant, 1, part * (width + slant * height + 2 * band) - 0.5 - 2 * band, -0.5);
    pen.globalAlpha = 0.6;
    pen.fillStyle = WHITE;
    pen.fillRect(band, 0, band, height);
    pen.fillRect(band / 2, 0, band / 4, height);
  });
