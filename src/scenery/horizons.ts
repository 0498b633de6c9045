// The farthest layer of each region.
import type { Random } from '../core/random';
import { across, below, between, type Frame, fill, hills, put, stroke } from './drawing';

export type Horizon = (frame: Frame, random: Random) => string;

/** A row of things of about one height, in no order, so that they overlap both ways. */
function range(
  frame: Frame,
  random: Random,
  gap: number,
  tall: number,
  draw: (x: number, height: number) => string,
): string {
  const places = random.shuffled(across(frame, gap, random));
  return places.map((x) => draw(x, Math.round(tall * between(random, 0.68, 1)))).join('');
}

function peak(x: number, height: number, lit: string, shaded: string): string {
  const shape = (paint: string, ...corners: number[][]): string =>
    fill(
      paint,
      `M${corners.map(([out, up]) => `${Math.round(x + out * height)} ${Math.round(-up * height)}`).join('L')}z`,
    );
  return [
    shape(lit, [-0.95, 0], [-0.42, 0.52], [0, 1], [0.5, 0.42], [0.95, 0]),
    shape(shaded, [0, 1], [0.5, 0.42], [0.95, 0], [0.22, 0], [-0.04, 0.42], [0.08, 0.66]),
    shape('#ffffff', [0, 1], [-0.28, 0.68], [-0.14, 0.72], [-0.07, 0.6], [0.03, 0.72], [0.08, 0.66]),
    shape('#cfdcf5', [0, 1], [0.08, 0.66], [0.17, 0.72], [0.3, 0.65]),
  ].join('');
}

function mesa(x: number, height: number, lit: string): string {
  const top = 30 + (Math.abs(x) % 50);
  const cliff = Math.round(height * 0.55);
  const slope = height - cliff;
  return [
    fill(lit, `M${x - 8 - slope * 1.4} 0L${x - 8} ${-slope}l8 ${-cliff}h${top}l8 ${cliff}l${slope * 1.4} ${slope}z`),
    fill('#b85a40', `M${x + top - 14} ${-height}h14l8 ${cliff}l${slope * 1.4} ${slope}H${x + top - 6}z`),
    stroke('#f3b27a', 3, `M${x + 2} ${14 - height}h${top - 22}M${x} ${32 - height}h${top - 30}`),
  ].join('');
}

function treeline(frame: Frame, random: Random, paint: string, y: number): string {
  const tips = across(frame, 24, random).map((x) => {
    const foot = Math.round(y + 16 * Math.sin(x / 90 + y));
    return `M${x - 24} ${foot + 30}l10-38h-5l19-${40 + random.below(16)} 19 48h-5l10 38z`;
  });
  return fill(paint, tips.join('')) + below(paint, frame, y + 10);
}

function tower(x: number, height: number, paint: string): string {
  const roofs = ['h44', 'h10v-12h24v12h10', 'l22-24 22 24', 'h20v-26h3v26h21'];
  return (
    fill(paint, `M${x} 0V${-height}${roofs[Math.abs(x) % roofs.length]}V0z`) +
    stroke('var(--glass)', 4, `M${x + 13} ${12 - height}V0M${x + 30} ${29 - height}V0`, '5 29')
  );
}

export const downs: Horizon = (frame, random) =>
  hills('#6fae9a', frame, random, -140, -70, 230) +
  hills('var(--crop)', frame, random, -100, -50, 190) +
  across(frame, 110, random)
    .map((x) => put(random.pick(['tree', 'poplar', 'poplar', 'house']), x, -48, 0.42, '#fff6e3'))
    .join('');

export const sea: Horizon = (frame, random) =>
  range(frame, random, 330, 50, (x, height) =>
    fill('#7f86bf', `M${x} -84q50 ${-2 * height} 100 ${-height / 2}q40-14 84 ${height / 2}z`),
  ) +
  below('#1f78c0', frame, -86) +
  across(frame, 46, random)
    .map((x) => stroke('#bfe6f5', 2.5, `M${x} ${-78 + random.below(34)}h${10 + random.below(20)}`))
    .join('') +
  across(frame, 210, random)
    .map((x) => put('yacht', x, -70 + random.below(14), 0.6, '#f5bc45'))
    .join('');

export const woods: Horizon = (frame, random) =>
  hills('#8fb8b4', frame, random, -170, -110, 240) +
  treeline(frame, random, '#5fa392', -84) +
  treeline(frame, random, '#2f8070', -44);

export const mesas: Horizon = (frame, random) =>
  range(frame, random, 190, 150, (x, height) => mesa(x, height, '#dd7f4a')) +
  hills('#eeb066', frame, random, -66, -30, 200);

export const peaks: Horizon = (frame, random) =>
  range(frame, random, 170, 215, (x, height) => peak(x, height, '#8f9be0', '#6a72bd')) +
  range(frame, random, 210, 130, (x, height) => peak(x, height, '#5f74bd', '#46549a'));

export const skyline: Horizon = (frame, random) =>
  range(frame, random, 62, 175, (x, height) => tower(x, height, '#a3a8dc')) +
  range(frame, random, 56, 115, (x, height) => tower(x, height, '#7580bf'));
