// A view as one square picture: a poster, or something to cut into tiles.
import { Random } from '../core/random';
import { type Livery, trainFor } from '../core/results/train';
import { across, addressOf, below, between, finish, type Frame, put, row } from './drawing';
import { foregroundOf } from './foreground';
import { lengthOf, middleOf, trainOf } from './land';
import { FAR, onTrain } from './layers';
import { MAKINGS } from './regions';
import { skyOf } from './sky';
import type { Vista } from './vista';

const SQUARE: Frame = { left: -300, top: -380, right: 300, bottom: 220 };
const SKY_HEIGHT = 380;
/** Where things fly: in every tile of the largest board, or with room between them. */
const CLOSE = { high: [-250, -150, -50, 50, 150, 250], low: [-250, -150, -50, 50, 250] };
const SPARSE = { high: [-220, -70, 80, 230], low: [-230, -90] };
const WASHES = {
  dawn: ['#ffe08a', '#7a8fe8'],
  day: ['#fff3b0', '#3f8fe0'],
  dusk: ['#ffd24d', '#6a3fa0'],
  night: ['#1f8f9a', '#7a3fa8'],
};
/** Enough stars for three carriages. */
const TRAIN = trainFor(25);
const LIVERIES = ['red', 'red', 'blue', 'green', 'plum'] as const;

/** Petals, leaves or snow, blown across the sky. */
function driftOf({ season, region }: Vista, random: Random): string[] {
  if (season === 'summer' || region === 'desert') return [];
  const part = season === 'winter' ? 'flake' : 'leaf';
  return across(SQUARE, 44, random).map((x) => put(part, x, between(random, -370, -90), 0.6, 'var(--leaf)'));
}

/** `side` is the landmark's. A bough may hang in from the other. */
function fliersOf(vista: Vista, random: Random, side: number, isCut: boolean): string {
  const isNight = vista.light === 'night';
  const high = ['aloft', 'cloud', 'plane', ...(isNight ? ['comet', 'rocket', 'wisp'] : ['flock', 'kite', 'wisp'])];
  const low = ['cloud', 'wisp', isNight ? 'rocket' : 'flock', ...(isCut ? ['aloft', 'kite'] : [])];
  const hasBough = vista.region !== 'desert' && random.below(3) > 0;
  const places = isCut ? CLOSE : SPARSE;
  const highPlaces = places.high.filter((x) => !hasBough || x * side > -100);
  const lowPlaces = places.low.map((x) => x * side);
  return [
    ...driftOf(vista, random),
    row(high, random, highPlaces, -330, 0.95),
    row(low, random, lowPlaces, -232, 0.85),
    hasBough ? put('bough', -305 * side, -368, side) : '',
  ].join('');
}

/** Runs from a warm colour to a cool one across the picture, so that a tile of sky or grass shows where it belongs. */
function washOf({ light }: Vista): string {
  const [warm, cool] = WASHES[light];
  const stop = (offset: number, paint: string, opacity: number): string =>
    `<stop offset="${offset}" stop-color="${paint}" stop-opacity="${opacity}"/>`;
  const stops = [stop(0, warm, 0.8), stop(0.5, warm, 0), stop(0.5, cool, 0), stop(1, cool, 0.8)];
  return `<linearGradient id="wash" y1=".8" y2=".2">${stops.join('')}</linearGradient>`;
}

function landOf(vista: Vista, random: Random, side: number): string {
  const horizon = `<g transform="scale(1.25)">${MAKINGS[vista.region].horizon(SQUARE, random)}</g>`;
  const middle = middleOf(vista, SQUARE, random, 96 * side, 1.5);
  return finish(horizon, 'far', vista, FAR) + finish(middle, 'middle', vista);
}

interface Style {
  /** The sky's. */
  readonly pattern?: number;
  /** Whether it is to be cut into tiles, each of which must then be told from the rest. */
  readonly isCut?: boolean;
  /** The train's, which is otherwise left to the seed. */
  readonly livery?: Livery;
}

export function pictureOf(vista: Vista, { pattern, isCut = false, livery }: Style = {}): string {
  const random = new Random(vista.seed);
  const side = random.pick([-1, 1]);
  const drawn = random.pick(LIVERIES);
  const train = { ...TRAIN, livery: livery ?? drawn };
  // It heads for the landmark, and stops short of hiding it.
  const heading = `<g transform="scale(${side} 1)">${trainOf(train, -290 + 0.82 * lengthOf(train), 0.82)}</g>`;
  const wash = isCut ? washOf(vista) + below('url(#wash)', { ...SQUARE, bottom: 0 }, SQUARE.top) : '';
  const markup = [
    skyOf(vista, SQUARE, random, SKY_HEIGHT, { pattern, wash }),
    finish(fliersOf(vista, random, side, isCut), 'fliers', vista),
    landOf(vista, random, side),
    finish(foregroundOf(vista, SQUARE, random), 'near', vista),
    isCut ? `<g opacity=".3">${below('url(#wash)', SQUARE, 4)}</g>` : '',
    finish(heading, 'train', onTrain(vista)),
  ];
  return addressOf(SQUARE, markup.join(''));
}

const TALL: Frame = { left: -300, top: -700, right: 300, bottom: 20 };

/** A quiet night, to stand behind the pieces in a well. */
export function backdropOf(day: Vista): string {
  const vista: Vista = { ...day, light: 'night' };
  const random = new Random(vista.seed);
  const sky = skyOf(vista, TALL, random, 560, { pattern: 0 });
  return addressOf(TALL, `<g opacity=".2">${sky}${landOf(vista, random, 0.3)}</g>`);
}
