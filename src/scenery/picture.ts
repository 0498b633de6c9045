// A view as one square picture: a poster, or something to cut into tiles. So no part of it may be empty.
import { Random } from '../core/random';
import { trainFor } from '../core/results/train';
import { across, addressOf, between, finish, type Frame, put, row } from './drawing';
import { foregroundOf } from './foreground';
import { lengthOf, middleOf, trainOf } from './land';
import { FAR, onTrain } from './layers';
import { MAKINGS } from './regions';
import { skyOf } from './sky';
import type { Vista } from './vista';

const SQUARE: Frame = { left: -300, top: -380, right: 300, bottom: 220 };
const SKY_HEIGHT = 380;
const COLUMNS = [-240, -120, 0, 120, 240];
/** Enough stars for three carriages. */
const TRAIN = trainFor(25);
const LIVERIES = ['red', 'red', 'blue', 'green', 'plum'] as const;

function fliersOf({ light, season, region }: Vista, random: Random, side: number): string {
  const isNight = light === 'night';
  const high = isNight ? ['comet', 'rocket', 'cloud', 'aloft'] : ['aloft', 'cloud', 'plane', 'flock', 'kite'];
  const low = ['cloud', 'wisp', isNight ? 'rocket' : 'flock'];
  const hasBough = region !== 'desert' && random.below(3) > 0;
  const free = COLUMNS.filter((x) => !hasBough || x * side > -100);
  const drift = { winter: 'flake', autumn: 'leaf', spring: 'leaf', summer: '' }[
    region === 'desert' ? 'summer' : season
  ];
  const drifting = across(SQUARE, 44, random).map((x) => put(drift, x, between(random, -370, -90), 0.6, 'var(--leaf)'));
  return [
    row(high, random, free, -325, 0.9),
    row(low, random, [-245 * side, -120 * side, 255 * side], -222, 0.85),
    ...(drift ? drifting : []),
    hasBough ? put('bough', -305 * side, -368, side) : '',
  ].join('');
}

function landOf(vista: Vista, random: Random, side: number): string {
  const horizon = `<g transform="scale(1.25)">${MAKINGS[vista.region].horizon(SQUARE, random)}</g>`;
  const middle = middleOf(vista, SQUARE, random, 96 * side, 1.5);
  return finish(horizon, 'far', vista, FAR) + finish(middle, 'middle', vista);
}

/** `pattern` is the sky's. */
export function pictureOf(vista: Vista, pattern?: number): string {
  const random = new Random(vista.seed);
  const side = random.pick([-1, 1]);
  const train = { ...TRAIN, livery: random.pick(LIVERIES) };
  // It heads for the landmark, and stops short of hiding it.
  const heading = `<g transform="scale(${side} 1)">${trainOf(train, -290 + 0.82 * lengthOf(train), 0.82)}</g>`;
  const markup = [
    skyOf(vista, SQUARE, random, SKY_HEIGHT, pattern),
    finish(fliersOf(vista, random, side), 'fliers', vista),
    landOf(vista, random, side),
    finish(foregroundOf(vista, SQUARE, random), 'near', vista),
    finish(heading, 'train', onTrain(vista)),
  ];
  return addressOf(SQUARE, markup.join(''));
}

const TALL: Frame = { left: -300, top: -700, right: 300, bottom: 20 };

/** A quiet night, to stand behind the pieces in a well. */
export function backdropOf(day: Vista): string {
  const vista: Vista = { ...day, light: 'night' };
  const random = new Random(vista.seed);
  const sky = skyOf(vista, TALL, random, 560, 0);
  return addressOf(TALL, `<g opacity=".2">${sky}${landOf(vista, random, 0.3)}</g>`);
}
