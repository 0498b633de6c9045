// Composes a tune as it is played: verses of four phrases, in which a theme is stated, varied, left and brought home.
import type { Random } from '../../core/random';
import { OCTAVE } from './scale';
import type { Recipe } from './synth';
import { type Tune, WHEEL } from './tunes';

export interface Note {
  readonly voice: Recipe;
  /** From the start of its bar. */
  readonly step: number;
  readonly note: number;
  readonly gain: number;
}

type Bar = Note[];

/** Mostly to a neighbour, as a voice would go. */
const MOVES = [-2, -1, -1, -1, 0, 1, 1, 1, 2];
const MELODY = { lowest: -2, highest: 5 };
/** Steps of the scale above a root. */
const CHORD = [0, 3, 5];
const GAINS = { lead: 0.8, backing: 0.42, wheel: 0.2 };

/** A move past the melody's range turns back into it. */
function moveFrom(note: number, random: Random): number {
  const move = random.pick(MOVES);
  const isInRange = note + move >= MELODY.lowest && note + move <= MELODY.highest;
  return isInRange ? note + move : note - move;
}

/** It begins on a note of its chord. */
function melodyBar(tune: Tune, root: number, random: Random): Bar {
  let note = root + random.pick(CHORD.slice(0, 2));
  return random.pick(tune.rhythms).map((step, index) => {
    if (index > 0) note = moveFrom(note, random);
    return { voice: tune.lead, step, note, gain: GAINS.lead * (step === 0 ? 1 : 0.8) };
  });
}

/** Three bars that move, and one that rests on `end`. */
function phrase(tune: Tune, end: number, random: Random): Bar[] {
  const moving = tune.roots.slice(0, -1).map((root) => melodyBar(tune, root, random));
  return [...moving, [{ voice: tune.lead, step: 0, note: end, gain: GAINS.lead }]];
}

/** The chord, picked, over two pairs of wheels. */
function accompaniment({ picking, backing, stepsInBar }: Tune, root: number): Bar {
  const chord = picking.map((step, index) => ({
    voice: backing,
    step,
    note: root - OCTAVE + CHORD[index],
    gain: GAINS.backing,
  }));
  const wheels = [0, 0.5, stepsInBar / 2, stepsInBar / 2 + 0.5].map((step, index) => ({
    voice: WHEEL,
    step,
    note: index % 2 ? 0 : -1,
    gain: GAINS.wheel,
  }));
  return [...chord, ...wheels];
}

/** Twenty bars. The last four have no melody, so that an hour of it has room to breathe. */
export function composeVerse(tune: Tune, random: Random): Bar[] {
  const { roots } = tune;
  const away = roots[roots.length - 1] + CHORD[1];
  const theme = phrase(tune, away, random);
  const varied = [...theme.slice(0, 2), ...phrase(tune, away, random).slice(2)];
  const homeward = [...theme.slice(0, 3), ...phrase(tune, roots[0], random).slice(3)];
  const melody = [...theme, ...varied, ...phrase(tune, away, random), ...homeward, ...roots.map((): Bar => [])];
  return melody.map((bar, index) => [...bar, ...accompaniment(tune, roots[index % roots.length])]);
}
