// Parts are drawn once, in daylight. A season fills in their named colours, and a light then tints every colour.
import type { Light, Season, Vista } from './vista';

type Colours = Readonly<Record<string, string>>;

type Surface = 'land' | 'parts';

interface Lighting {
  /** From the top of the sky to the horizon. */
  readonly sky: readonly string[];
  readonly sun: string;
  /** Multiplies the colours of the land, and of the parts, which catch more light and so stand out from it. */
  readonly tints: Readonly<Record<Surface, string>>;
  /** What distance fades towards. */
  readonly haze: string;
  /** How much of the haze lies on even the nearest land. */
  readonly mist: number;
  /** Colours that shine, and so are not tinted. */
  readonly glow: Colours;
}

const FLAMES = { lamp: '#ffd970', fire: '#f58a3c' };

export const LIGHTING: Readonly<Record<Light, Lighting>> = {
  dawn: {
    sky: ['#9d9be0', '#c9a5dc', '#f5b3c0', '#fbd0b0', '#fdeab8'],
    sun: '#fff6e3',
    tints: { land: '#fbe9ee', parts: '#fff4f2' },
    haze: '#ecc0d4',
    mist: 0,
    glow: { ...FLAMES, glass: '#ffe6a8', cloud: '#fff0e6', steam: '#fffaf2', beam: '#fff6e366' },
  },
  day: {
    sky: ['#58aee8', '#78c0ee', '#9cd3f2', '#c2e5f3', '#e9f5e6'],
    sun: '#ffd65c',
    tints: { land: '#ffffff', parts: '#ffffff' },
    haze: '#b9dcf0',
    mist: 0,
    glow: { ...FLAMES, glass: '#fdeec2', cloud: '#ffffff', steam: '#ffffff', beam: 'none' },
  },
  dusk: {
    sky: ['#8a4a8f', '#d2566a', '#f0794d', '#f7a548', '#fbd27a'],
    sun: '#fff3d0',
    tints: { land: '#f3cdc8', parts: '#fbe4da' },
    haze: '#a8508f',
    mist: 0.04,
    glow: { ...FLAMES, glass: '#ffdf85', cloud: '#fbc9a4', steam: '#ffeedd', beam: '#ffe6a866' },
  },
  night: {
    sky: ['#0f1a38', '#15244c', '#1d3161', '#284075', '#3a528a'],
    sun: '#fdf3d2',
    tints: { land: '#7085cc', parts: '#c9cdf2' },
    haze: '#2a3f85',
    mist: 0.24,
    glow: { ...FLAMES, glass: '#ffd970', cloud: '#41568f', steam: '#aab8dc', beam: '#ffe6a84d' },
  },
};

const GREEN = { pine: '#1f7a5e', snow: 'none', water: '#3fa9d6', tuft: '#3f8f55' };

const SEASONAL: Readonly<Record<Season, Colours>> = {
  spring: {
    ...GREEN,
    leaf: '#f9bfd0',
    shade: '#ea8fb2',
    fruit: '#fff6e3',
    grass: '#a9d96a',
    meadow: '#7cc465',
    lawn: '#55ab62',
    crop: '#c9a0e6',
  },
  summer: {
    ...GREEN,
    leaf: '#55ab55',
    shade: '#2f8a5a',
    fruit: '#f06a4d',
    grass: '#a9d25b',
    meadow: '#7dba52',
    lawn: '#4e9f57',
    crop: '#f7cf55',
  },
  autumn: {
    ...GREEN,
    leaf: '#f5a83c',
    shade: '#dd6a32',
    fruit: '#c73a26',
    tuft: '#8f6b2e',
    grass: '#d9c662',
    meadow: '#bfa94a',
    lawn: '#97933f',
    crop: '#e58a45',
  },
  winter: {
    pine: '#1f6660',
    snow: '#ffffff',
    water: '#86c8e8',
    tuft: '#9db4d6',
    leaf: '#f2f7fd',
    shade: '#b9cdea',
    fruit: '#d9452f',
    grass: '#f7faff',
    meadow: '#dfe9f8',
    lawn: '#c6d7f0',
    crop: '#e9f0fb',
  },
};

const channelsOf = (colour: string): number[] => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

function combine(a: string, b: string, join: (a: number, b: number) => number): string {
  const others = channelsOf(b);
  const channels = channelsOf(a).map((value, index) => Math.round(join(value, others[index])));
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

export const mix = (from: string, to: string, part: number): string => combine(from, to, (a, b) => a + (b - a) * part);

const COLOUR = /var\(--(\w+)\)|#[\da-f]{6}\b/g;

/** Gives markup the colours of a season and a light. `distance` runs from 0, at the rails, to 1, lost in the haze. */
export function colour(markup: string, surface: Surface, { light, season }: Vista, distance: number): string {
  const { tints, haze, mist, glow } = LIGHTING[light];
  const resolve = (text: string, name = ''): string => {
    if (name in glow) return glow[name];
    const plain = name ? SEASONAL[season][name] : text;
    if (plain === 'none') return plain;
    const lit = combine(plain, tints[surface], (a, b) => (a * b) / 255);
    return mix(lit, haze, distance + (surface === 'land' ? mist : 0));
  };
  const known = new Map<string, string>();
  return markup.replace(COLOUR, (text, name?: string) => {
    if (!known.has(text)) known.set(text, resolve(text, name));
    return known.get(text) as string;
  });
}
