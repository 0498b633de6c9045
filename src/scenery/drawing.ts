// The few shapes that views are written in. The rails are at y = 0, the sky is negative, and x = 0 is the middle.
import type { Random } from '../core/random';
import { colour } from './palette';
import type { Vista } from './vista';

const FILES = import.meta.glob<string>('./parts/*.svg', { query: '?raw', import: 'default', eager: true });

/** Each line of those files is one part, which stands on its origin. */
const PARTS = new Map(
  Object.values(FILES).flatMap((file) => [...file.matchAll(/^<g id="(\w+)">.*/gm)].map(([line, id]) => [id, line])),
);

export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const PAINTS = ['#f06a4d', '#f5bc45', '#38b9a5', '#6c9bf5', '#c78be0', '#f7a1a8'];

export const between = (random: Random, low: number, high: number): number =>
  low + ((high - low) * random.below(100)) / 100;

/** Places across a frame, about `gap` apart, and a little beyond both sides. */
export function across({ left, right }: Frame, gap: number, random: Random): number[] {
  const count = Math.ceil((right - left) / gap) + 2;
  return Array.from({ length: count }, (_, index) => Math.round(left + gap * (index - between(random, 0.2, 0.8))));
}

/** A negative size mirrors the part. `paint` is for those that can be any colour. */
export function put(part: string, x: number, y: number, size = 1, paint = PAINTS[0]): string {
  const transform = `translate(${Math.round(x)} ${Math.round(y)}) scale(${size.toFixed(2)} ${Math.abs(size).toFixed(2)})`;
  return `<use href="#${part}" transform="${transform}" color="${paint}"/>`;
}

/** A different one of some parts at each place, none quite in line. */
export function row(
  parts: readonly string[],
  random: Random,
  places: readonly number[],
  y: number,
  size: number,
): string {
  const order = random.shuffled(parts);
  const paints = random.shuffled(PAINTS);
  const place = (x: number, index: number): string => {
    const part = order[index % order.length];
    const paint = part === 'cloud' || part === 'wisp' ? 'var(--cloud)' : paints[index];
    const nearness = between(random, -1, 1);
    const scale = size * (1 + 0.15 * nearness) * random.pick([-1, 1]);
    return put(part, x + between(random, -14, 14), y + 15 * nearness, scale, paint);
  };
  return places.map(place).join('');
}

export const fill = (paint: string, path: string): string => `<path d="${path}" fill="${paint}"/>`;

export const stroke = (paint: string, width: number, path: string, dashes?: string): string =>
  `<path d="${path}" fill="none" stroke="${paint}" stroke-width="${width}"${dashes ? ` stroke-dasharray="${dashes}" stroke-linecap="butt"` : ''}/>`;

export const disc = (paint: string, x: number, y: number, radius: number): string =>
  `<circle cx="${Math.round(x)}" cy="${Math.round(y)}" r="${Math.round(radius)}" fill="${paint}"/>`;

/** All of a frame below a level. */
export const below = (paint: string, { left, right, bottom }: Frame, y: number): string =>
  fill(paint, `M${left} ${y}H${right}V${bottom}H${left}z`);

/** Rolling ground, whose crest wanders between two levels. */
export function hills(paint: string, frame: Frame, random: Random, high: number, low: number, gap: number): string {
  const middle = (high + low) / 2;
  const crest = across(frame, gap, random).map((x, index) => ({
    x,
    y: Math.round(between(random, middle, index % 2 ? high : low)),
  }));
  const curves = crest.slice(1).map(({ x, y }, index) => {
    const from = crest[index];
    const half = Math.round((from.x + x) / 2);
    return `C${half} ${from.y} ${half} ${y} ${x} ${y}`;
  });
  return fill(paint, `M${crest[0].x} ${frame.bottom}V${crest[0].y}${curves.join('')}V${frame.bottom}z`);
}

/** The definitions of all the parts that markup uses. */
export function partsIn(markup: string): string {
  const usedBy = (text: string): string[] => [...text.matchAll(/href="#(\w+)"/g)].map(([, id]) => id);
  const used = new Set(usedBy(markup));
  const lineOf = (id: string): string => {
    const line = PARTS.get(id);
    if (!line) throw new Error(`The scenery has no part called ${id}.`);
    return line;
  };
  for (const id of used) for (const inner of usedBy(lineOf(id))) used.add(inner);
  return `<defs>${[...used].map(lineOf).join('')}</defs>`;
}

/** Markup with its parts, in a vista's colours. The parts take the layer's name, since each layer colours them differently. */
export function finish(markup: string, layer: string, vista: Vista, distance = 0): string {
  const coloured = colour(partsIn(markup), 'parts', vista, distance) + colour(markup, 'land', vista, distance);
  return coloured.replace(/id="|href="#/g, `$&${layer}-`);
}

/** The address of a picture of what lies in a frame. */
export function addressOf({ left, top, right, bottom }: Frame, markup: string): string {
  const size = `width="${right - left}" height="${bottom - top}" viewBox="${left} ${top} ${right - left} ${bottom - top}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} stroke-linecap="round" stroke-linejoin="round">${markup}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
