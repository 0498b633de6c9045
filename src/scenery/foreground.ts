// All that lies below the rails in a picture: the bridge, and the land or water that it crosses.
import type { Region } from '../core/contract/journey';
import type { Random } from '../core/random';
import { across, below, between, type Frame, fill, hills, PAINTS, put, row, stroke } from './drawing';
import { railsAcross } from './land';
import { MAKINGS } from './regions';
import type { Vista } from './vista';

const BRIDGES = [
  { part: 'arch', paint: '#f3dfb8' },
  { part: 'trestle', paint: '#6b3a2c' },
  { part: 'girder', paint: '#17665f' },
  { part: 'arch', paint: '#d9805f' },
];
const SPAN = 75;
const FAR_PLACES = [-250, -160, -78, 78, 160, 250];
const NEAR_PLACES = [-155, 155];
const BANKS = [-78, 78];

/** What lies behind the bridge's piers and before them, and where in the middle of it a last thing can go. */
interface Ground {
  readonly behind: string;
  readonly before: string;
  readonly middle: string;
}

function shore({ region }: Vista, frame: Frame, random: Random): Ground {
  const { ground, life } = MAKINGS[region];
  const waves = `M-310 66${'q20-12 40 0t40 0'.repeat(8)}`;
  const sea = fill('#38b9b0', `${waves}V220H-310z`) + stroke('#ffffff', 4, waves);
  const beach = hills('#e9f7f2', frame, random, 140, 152, 110) + hills(ground[1], frame, random, 152, 170, 190);
  return {
    behind: '',
    before: sea + hills('#1f97a8', frame, random, 100, 126, 170) + beach,
    middle: put('leaper', 0, 112, 0.8) + row(life[1], random, [0], 202, 1.2),
  };
}

function street({ region }: Vista, frame: Frame, random: Random): Ground {
  const { ground, life } = MAKINGS[region];
  const shops = across(frame, 50, random).map((x) => put('gable', x, 88, 0.95, random.pick(PAINTS)));
  const road = below(ground[2], frame, 150) + stroke('#fff6e3', 4, 'M-300 184H300', '26 22');
  return {
    behind: below('#46549a', frame, 12) + shops.join(''),
    before: hills(ground[0], frame, random, 72, 84, 150) + hills(ground[1], frame, random, 100, 120, 170) + road,
    middle: put('fountain', 0, 136, 0.55) + row(life[1], random, [0], 182, 0.9),
  };
}

function valley({ region, season }: Vista, frame: Frame, random: Random): Ground {
  const { ground } = MAKINGS[region];
  const side = random.pick([-1, 1]);
  const furrows = Array.from(
    { length: 6 },
    (_, index) => `M${70 + 46 * index} ${84 - 3 * index}q30 24 ${44 + 14 * index} 70`,
  );
  const field = fill('var(--crop)', 'M40 88q130-34 260-22v90H70z') + stroke('var(--tuft)', 3, furrows.join(''), '2 7');
  const river = 'M-26 12h52q-16 30 10 52 34 26 4 62-24 34 50 94H-74q-22-56 26-96 36-28 16-58-14-24 6-54z';
  const stream = fill('var(--water)', river) + stroke('#e9f7fb', 3, 'M-4 84h20M-24 150h26M14 204h34M-46 196h18');
  const tufts = across(frame, 34, random).map((x) => put('tuft', x, between(random, 172, 218), 0.9));
  const mirrored = (markup: string): string => `<g transform="scale(${side} 1)">${markup}</g>`;
  return {
    behind: below(ground[2], frame, 12) + mirrored(stream),
    before: [
      hills(ground[0], frame, random, 56, 76, 150),
      region === 'meadows' ? mirrored(field) : '',
      hills(ground[1], frame, random, 118, 140, 170),
      hills(ground[2], frame, random, 156, 182, 190),
      ...tufts,
      // The river again, from below the bridge's feet.
      `<svg x="-300" y="54" width="600" height="170" viewBox="-300 54 600 170">${mirrored(stream)}</svg>`,
    ].join(''),
    middle:
      season === 'winter' ? put('waver', 0, 176, 1.3) : put(random.pick(['duck', 'flamingo', 'duck']), 0, 184, 1.2),
  };
}

const GROUNDS: Partial<Record<Region, typeof valley>> = { coast: shore, city: street };

export function foregroundOf(vista: Vista, frame: Frame, random: Random): string {
  const { region, season } = vista;
  const { life, corners } = MAKINGS[region];
  const { part, paint } = random.pick(BRIDGES);
  const spans = Array.from({ length: 9 }, (_, index) => put(part, frame.left + SPAN * index, 2, 1, paint));
  const groundOf = GROUNDS[region] ?? valley;
  const isStreet = groundOf === street;
  const { behind, before, middle } = groundOf(vista, frame, random);
  const inSeason = (name: string): string => (season === 'winter' && /flowers|sunhead/.test(name) ? 'snowman' : name);
  const near = life[1].map(inSeason);
  const [left, right] = random.shuffled(Object.entries(corners));
  const corner = ([name, size]: [string, number], side: number): string =>
    put(inSeason(name), 258 * side, 226, -side * (inSeason(name) === name ? size : 1.9), random.pick(PAINTS));
  return [
    behind,
    ...spans,
    railsAcross(frame),
    before,
    row(life[0], random, FAR_PLACES, 104, 0.9),
    middle,
    row(near, random, NEAR_PLACES, 196, isStreet ? 1.15 : 1.65),
    isStreet ? row(['person', 'cat'], random, BANKS, 150, 0.9) : row(near, random, BANKS, 208, 0.9),
    corner(left, -1),
    corner(right, 1),
  ].join('');
}
