// The layers between the horizon and the viewer.
import type { Random } from '../core/random';
import type { Livery, Train } from '../core/results/train';
import { across, below, between, type Frame, hills, PAINTS, put, stroke } from './drawing';
import { MAKINGS } from './regions';
import type { Vista } from './vista';

export const LIVERY_PAINTS: Readonly<Record<Livery, string>> = {
  red: '#c73a26',
  green: '#1f8a63',
  blue: '#2f62c4',
  cream: '#ecd9b0',
  plum: '#7f3f98',
  black: '#323c4d',
  gold: '#e3a21a',
};

const ENGINE_LENGTH = 110;
const CARRIAGE_LENGTH = 94;
/** Half the width of the widest landmark. */
const CLEARING = 96;
const FOOT = -30;

/** One of some parts, at about a size, facing either way. */
export function anyOf(parts: readonly string[], random: Random, x: number, y: number, size: number): string {
  const facing = random.pick([-1, 1]);
  return put(random.pick(parts), x, y, facing * size * between(random, 0.8, 1.15), random.pick(PAINTS));
}

/** The land behind the rails, with the vista's landmark at `x`. */
export function middleOf(vista: Vista, frame: Frame, random: Random, x: number, size: number): string {
  const { landmarks, ground, growth, gap, isAfloat } = MAKINGS[vista.region];
  const places = across(frame, gap, random).filter((other) => Math.abs(other - x) > CLEARING * size);
  const standing = places.map((other) => ({ x: other, y: FOOT - random.below(12) })).sort((a, b) => a.y - b.y);
  const ripple = (at: number): string => stroke('#d5f2f7', 2.5, `M${at} ${-42 + random.below(22)}q6-5 12 0t12 0`);
  return [
    isAfloat ? below(ground[0], frame, -52) : hills(ground[0], frame, random, -62, -42, 170),
    ...(isAfloat ? across(frame, 60, random).map(ripple) : []),
    ...standing.map((place) => anyOf(growth, random, place.x, place.y, 0.72 * Math.sqrt(size))),
    put(landmarks[vista.landmark], x, FOOT, size),
  ].join('');
}

export const railsAcross = ({ left, right }: Frame): string =>
  stroke('#8a5436', 5, `M${left} 4H${right}`, '7 7') + stroke('#1d2b3a', 3, `M${left} 1H${right}`);

/** The rails and what stands by them. Nothing grows within `clear` of `x`, where a station may stand. */
export function vergeOf({ region }: Vista, frame: Frame, random: Random, x: number, clear: number): string {
  const { ground, verge } = MAKINGS[region];
  const places = across(frame, 86, random).filter((other) => Math.abs(other - x) > clear);
  return [
    hills(ground[1], frame, random, -22, -12, 140),
    ...places.map((other, index) =>
      index % 4 === 1 ? put('pole', other, -4, 0.75) : anyOf(verge, random, other, -6, 0.6),
    ),
    hills(ground[2], frame, random, 10, 20, 120),
    railsAcross(frame),
  ].join('');
}

export const lengthOf = ({ carriages }: Train): number => ENGINE_LENGTH + CARRIAGE_LENGTH * carriages.length;

/** The train, heading right, with its nose at `x`. */
export function trainOf({ carriages, livery }: Train, x: number, size: number): string {
  const paint = LIVERY_PAINTS[livery];
  const cab = x - ENGINE_LENGTH * size;
  const behind = carriages.map((name, index) => put(name, cab - CARRIAGE_LENGTH * size * (index + 1), 0, size, paint));
  return [put('steam', cab, 0, size), ...behind, put('engine', cab, 0, size, paint)].join('');
}
