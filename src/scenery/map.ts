// One region of a line's map, with each station's landmark beside the track.
import type { Point } from '../core/cell';
import { regionOf, STOPS_IN_REGION } from '../core/contract/journey';
import { hashText, Random } from '../core/random';
import type { Livery } from '../core/results/train';
import { landmarkAt } from '../core/stations';
import { across, addressOf, below, between, finish, type Frame, hills, put, stroke } from './drawing';
import { anyOf, LIVERY_PAINTS } from './land';
import { paintOfLine, placeOf, REGION_HEIGHT, trackAt } from './lines';
import { colour } from './palette';
import { MAKINGS } from './regions';
import { type Vista, vistaAt } from './vista';

const FRAME: Frame = { left: -600, top: -REGION_HEIGHT, right: 600, bottom: 0 };
const BAND = 150;
/** How far from its station a landmark stands. */
const ASIDE = 92;
const SEA = ['#4fb6d6', '#45aacf', '#5cc0d9'];

interface Thing extends Point {
  readonly markup: string;
}

const vistaOf = (line: number, index: number, isNight: boolean): Vista => ({
  ...vistaAt({ line, number: index * STOPS_IN_REGION + 1 }),
  light: isNight ? 'night' : 'day',
});

const paintsOf = ({ region }: Vista): string[] => (MAKINGS[region].isAfloat ? SEA : MAKINGS[region].ground.slice(0, 2));

function trackOf(line: number): Point[] {
  return Array.from({ length: REGION_HEIGHT / 5 + 5 }, (_, step) => trackAt(line, 5 * step - 10)).map(({ x, y }) => ({
    x,
    y: -y,
  }));
}

function landmarksOf(line: number, index: number): Thing[] {
  return Array.from({ length: STOPS_IN_REGION }, (_, place) => {
    const station = { line, number: index * STOPS_IN_REGION + place + 1 };
    const stop = placeOf(station);
    // Towards the middle, where a narrow screen has room, and over the station's name.
    const x = stop.x > 0 ? stop.x - ASIDE : stop.x + ASIDE;
    const y = 4 - (stop.y % REGION_HEIGHT);
    return { x, y, markup: put(MAKINGS[regionOf(station.number)].landmarks[landmarkAt(station)], x, y, 0.42) };
  });
}

/** The colour of a region's ground, which continues its map on a wide screen. */
export function groundOf(line: number, index: number, isNight: boolean): string {
  const vista = vistaOf(line, index, isNight);
  return colour(paintsOf(vista)[0], 'land', vista, 0);
}

/** `index` counts the regions along the line, through every lap. */
export function mapOf(line: number, index: number, isNight: boolean): string {
  const vista = vistaOf(line, index, isNight);
  const random = new Random(hashText(`map ${line} ${index}`));
  const { ground, growth, life, isAfloat } = MAKINGS[vista.region];
  const paints = paintsOf(vista);
  const levels = Array.from({ length: REGION_HEIGHT / BAND - 1 }, (_, band) => FRAME.top + BAND * (band + 1));
  const bands = levels.map((y, band) => hills(paints[(band + 1) % paints.length], FRAME, random, y - 50, y + 30, 240));
  const track = trackOf(line);
  const landmarks = landmarksOf(line, index);
  const isFree = ({ x, y }: Point): boolean =>
    track.every((other) => Math.hypot(other.x - x, other.y - y + 18) > 52) &&
    landmarks.every((other) => Math.abs(other.x - x) > 70 || y < other.y - 76 || y > other.y + 76);
  const rows = Array.from({ length: 20 }, (_, level) => FRAME.top + 76 + 58 * level);
  const places = rows.flatMap((y) =>
    across(FRAME, isAfloat ? 130 : 76, random).map((x) => ({ x, y: y + between(random, -16, 16) })),
  );
  const parts = [...growth, ...growth, ...life[0]];
  const things = places
    .filter(isFree)
    .map((place) => ({ ...place, markup: anyOf(parts, random, place.x, place.y, 0.58) }));
  const path = `M${track.map(({ x, y }) => `${x} ${y}`).join('L')}`;
  const bank = stroke(isAfloat ? ground[1] : '#f3e3c0', isAfloat ? 58 : 34, path);
  const standing = [...things, ...landmarks].sort((a, b) => a.y - b.y).map(({ markup }) => markup);
  const land = finish([below(paints[0], FRAME, FRAME.top), ...bands, bank, ...standing].join(''), 'map', vista);
  return addressOf(FRAME, land + stroke(paintOfLine(line), 17, path) + stroke('#fff6e3', 9, path, '3 9'));
}

/** The engine alone, which stands on the map. */
export function engineOf(livery: Livery): string {
  const vista = vistaAt({ line: 0, number: 1 });
  return addressOf(
    { left: -8, top: -64, right: 114, bottom: 2 },
    finish(put('engine', 0, 0, 1, LIVERY_PAINTS[livery]), 'map', vista),
  );
}
