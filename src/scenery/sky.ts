import type { Point } from '../core/cell';
import type { Random } from '../core/random';
import { across, below, between, disc, type Frame, fill, hills, partsIn, put, stroke } from './drawing';
import { LIGHTING, mix } from './palette';
import type { Light, Vista } from './vista';

const SUN_HEIGHT: Readonly<Record<Light, number>> = { dawn: 0.56, day: 0.7, dusk: 0.54, night: 0.7 };
const BAND_HEIGHTS = [1.22, 0.9, 0.66, 0.44];
const RAYS = 14;
const RAINBOW = ['#f06a4d', '#f5bc45', '#a9d25b', '#6c9bf5'];
const AURORA = ['#8a63d2', '#2f9fa0', '#7fe6b0'];

interface Sky {
  readonly frame: Frame;
  readonly random: Random;
  readonly light: Light;
  /** How far up the part of the sky that is usually seen reaches. */
  readonly height: number;
  readonly sun: Point;
}

function bands({ frame, random, light, height }: Sky): string {
  const [, ...lower] = LIGHTING[light].sky;
  const levelOf = (index: number): number => -height * BAND_HEIGHTS[index];
  return lower.map((paint, index) => hills(paint, frame, random, levelOf(index) - 9, levelOf(index) + 9, 300)).join('');
}

function rings({ light, height, sun }: Sky): string {
  const [, ...inner] = LIGHTING[light].sky;
  return inner.map((paint, index) => disc(paint, sun.x, sun.y, height * (1.15 - 0.28 * index))).join('');
}

function rays(sky: Sky): string {
  const { sun, light } = sky;
  const tip = (turn: number): string =>
    `${Math.round(sun.x + 1500 * Math.cos(turn))} ${Math.round(sun.y + 1500 * Math.sin(turn))}`;
  const wedges = Array.from({ length: RAYS }, (_, index) => {
    const turn = (2 * Math.PI * index) / RAYS;
    return `M${sun.x} ${sun.y}L${tip(turn)}L${tip(turn + Math.PI / RAYS)}z`;
  });
  return `${bands(sky)}<g opacity="${light === 'night' ? 0.05 : 0.17}">${fill('#ffffff', wedges.join(''))}</g>`;
}

/** A rainbow by day, and the northern lights by night. */
function wonder(sky: Sky): string {
  const { frame, light, height, sun } = sky;
  if (light === 'dusk') return rings(sky);
  const waves = 'q90-70 180-20t180-10'.repeat(Math.ceil((frame.right - frame.left) / 360) + 1);
  const ribbon = (paint: string, index: number): string =>
    stroke(paint, 26 - 5 * index, `M${frame.left - 60} ${-height * 0.72 + 20 * index}${waves}`);
  const bow = (paint: string, index: number): string => {
    const radius = Math.round(height * 0.8 - 11 * index);
    return stroke(paint, 12, `M${-sun.x - radius} 0a${radius} ${radius} 0 0 1 ${2 * radius} 0`);
  };
  return `${bands(sky)}<g opacity=".7">${(light === 'night' ? AURORA.map(ribbon) : RAINBOW.map(bow)).join('')}</g>`;
}

const PATTERNS = [bands, rings, rays, rings, wonder];

function stars({ frame, random }: Sky): string {
  const levelOf = (): number => Math.round(between(random, frame.top, -90));
  const dots = across(frame, 5000 / -frame.top, random).map((x) => `M${x} ${levelOf()}h0`);
  const bright = across(frame, 90, random).map((x) =>
    put('sparkle', x, levelOf(), between(random, 0.3, 0.6), '#ffd970'),
  );
  return stroke('#dfe6fb', 2.2, dots.join('')) + bright.join('');
}

function sunOrMoon({ light, sun: { x, y }, height }: Sky): string {
  const { sun, sky } = LIGHTING[light];
  const radius = height * (light === 'day' || light === 'night' ? 0.095 : 0.16);
  const body = `<g opacity=".3">${disc(sun, x, y, radius * 1.4)}</g>${disc(sun, x, y, radius)}`;
  if (light !== 'night') return body;
  const crater = mix(sun, sky[4], 0.18);
  return (
    body +
    disc(crater, x - radius * 0.3, y - radius * 0.25, radius * 0.22) +
    disc(crater, x + radius * 0.35, y + radius * 0.3, radius * 0.16)
  );
}

interface SkyStyle {
  /** One of five. Otherwise the seed picks it. */
  readonly pattern?: number;
  /** Markup that lies over the pattern, and under the sun. */
  readonly wash?: string;
}

/** The sky has a light's own colours, and is not tinted. */
export function skyOf(vista: Vista, frame: Frame, random: Random, height: number, style: SkyStyle = {}): string {
  const { pattern, wash = '' } = style;
  const { light } = vista;
  const sun = {
    x: random.pick([-1, 1]) * Math.round(between(random, 90, 170)),
    y: Math.round(-height * SUN_HEIGHT[light]),
  };
  const sky = { frame, random, light, height, sun };
  const ground = below(LIGHTING[light].sky[0], frame, frame.top);
  const paint = PATTERNS[(pattern ?? random.below(PATTERNS.length)) % PATTERNS.length];
  const lights = light === 'night' ? stars(sky) : '';
  return partsIn(lights) + ground + paint(sky) + wash + lights + sunOrMoon(sky);
}

/** Clouds at the usual height, and more above them, with a few birds, for a tall window. */
export function cloudsOf(frame: Frame, random: Random, height: number): string {
  const scatter = (parts: readonly string[], gap: number, high: number, low: number): string[] =>
    across(frame, gap, random).map((x) => {
      const y = -height * between(random, low, high);
      return put(random.pick(parts), x, y, between(random, 0.5, 0.95), 'var(--cloud)');
    });
  return [
    ...scatter(['cloud', 'cloud', 'wisp'], 190, 0.88, 0.58),
    ...scatter(['cloud', 'wisp', 'flock'], 150, 1.5, 1.05),
    ...scatter(['cloud', 'wisp'], 200, 2.3, 1.6),
  ].join('');
}
