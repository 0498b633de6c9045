// What each region's music is made of. All are in the one scale, and differ in their home note, metre and instruments.
import type { Region } from '../../core/contract/journey';
import { chime, glass, iron, marimba, pipe, rush, string, wood } from './materials';
import type { Layer, Recipe } from './synth';

export interface Tune {
  /** A step is half a beat. */
  readonly stepSeconds: number;
  readonly stepsInBar: number;
  /** The note under each bar of a phrase. The first is home. */
  readonly roots: readonly number[];
  /** The steps of a bar on which the melody may sound, one list for each rhythm. */
  readonly rhythms: readonly (readonly number[])[];
  /** The steps on which the chord's notes are picked, from the lowest. */
  readonly picking: readonly number[];
  readonly lead: Recipe;
  readonly backing: Recipe;
}

const voice = (layers: Layer[]): Recipe => ({ level: 'faint', layers });

const GUITAR = voice(string(0, 1500));
const MARIMBA = voice(marimba(0, 900));
const FLUTE = voice(pipe(0, 1900));
const GLASS = voice(glass(0, 2600));
const PIANO = voice(chime(0, 2200));
/** Two notes a little apart, which beat slowly against each other. */
const HUM = voice([522.4, 524.1].map((hz) => ({ hz, gain: 1, attack: 350, decay: 3200 })));

/** A wheel over a joint in the rails. */
export const WHEEL = voice([...wood(-4, 60), ...iron(-3, 40), ...rush(500, 380, 2, 120, 1.5)]);

// biome-ignore format: a tune reads best with its rhythms on one line
export const TUNES: Readonly<Record<Region, Tune>> = {
  meadows: {
    stepSeconds: 0.36, stepsInBar: 6, roots: [0, -1, 1, -2], picking: [0, 2, 4], lead: FLUTE, backing: GUITAR,
    rhythms: [[0, 2, 4], [0, 3, 4], [0, 4], [0, 1, 2]],
  },
  coast: {
    stepSeconds: 0.34, stepsInBar: 8, roots: [-2, 0, -1, 1], picking: [0, 3, 6], lead: MARIMBA, backing: HUM,
    rhythms: [[0, 3, 6], [0, 2, 3, 6], [1, 3, 4], [0, 3]],
  },
  forest: {
    stepSeconds: 0.42, stepsInBar: 6, roots: [-1, -2, 0, -1], picking: [0, 1, 3], lead: FLUTE, backing: MARIMBA,
    rhythms: [[0, 3], [0, 2, 3], [2, 3, 5], [0]],
  },
  desert: {
    stepSeconds: 0.44, stepsInBar: 8, roots: [1, 1, 0, -1], picking: [0, 4], lead: GUITAR, backing: HUM,
    rhythms: [[0, 1, 4], [0, 5, 6], [3, 4], [0, 3, 4, 7]],
  },
  mountains: {
    stepSeconds: 0.46, stepsInBar: 6, roots: [0, -2, -1, -2], picking: [0, 3], lead: GLASS, backing: HUM,
    rhythms: [[0, 3], [0, 2, 4], [0, 5], [1, 2, 3]],
  },
  city: {
    stepSeconds: 0.32, stepsInBar: 8, roots: [-1, 1, -2, 0], picking: [0, 3, 4], lead: PIANO, backing: GUITAR,
    rhythms: [[0, 3, 5], [1, 2, 4, 7], [0, 3], [2, 3, 6]],
  },
};
