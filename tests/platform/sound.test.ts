import { describe, expect, test } from 'vitest';
import { REGIONS } from '../../src/core/contract/journey';
import { Random } from '../../src/core/random';
import { composeVerse } from '../../src/platform/sound/composer';
import { EFFECTS } from '../../src/platform/sound/effects';
import { HIGHEST_RISE } from '../../src/platform/sound/mixer';
import { pitchOf, ratioOf } from '../../src/platform/sound/scale';
import { LEVELS, render, SAMPLE_RATE } from '../../src/platform/sound/synth';
import { TUNES, WHEEL } from '../../src/platform/sound/tunes';
import { loudnessOf, partAbove, peakOf, sharpestCorner, spectrumOf } from '../support/acoustics';

const CLIMBING = [
  'count',
  'countdown',
  'star',
  'corkPop',
  'bell',
  'marbleChain',
  'clickHome',
  'glassPop',
  'blast',
  'beam',
  'prismRay',
];

const strongestHz = (recipe) =>
  spectrumOf(render(recipe), SAMPLE_RATE).reduce((best, bin) => (bin[1] > best[1] ? bin : best))[0];

const semitonesFromC = (hz) => Math.abs(12 * (Math.log2(hz / pitchOf(0)) - Math.round(Math.log2(hz / pitchOf(0)))));

describe('the effects', () => {
  test('are at least forty, and no two are the same', () => {
    const different = new Set(Object.values(EFFECTS).map(({ layers }) => JSON.stringify(layers)));
    expect(different.size).toBe(Object.keys(EFFECTS).length);
    expect(different.size).toBeGreaterThanOrEqual(40);
  });

  test.each(Object.entries(EFFECTS))('%s is clean, at its level, mellow, and heard on a phone', (name, recipe) => {
    const samples = render(recipe);
    const spectrum = spectrumOf(samples, SAMPLE_RATE);
    const highest = CLIMBING.includes(name) ? ratioOf(HIGHEST_RISE) : 1;
    expect(peakOf(samples), 'clipping').toBeLessThan(0.8);
    expect(Math.max(Math.abs(samples[0]), Math.abs(samples.at(-1))), 'its ends').toBeLessThan(0.002);
    expect(sharpestCorner(samples) / peakOf(samples), 'clicks').toBeLessThan(0.25);
    expect(loudnessOf(samples, SAMPLE_RATE)).toBeCloseTo(LEVELS[recipe.level], 0);
    expect(partAbove(spectrum, 300), 'above 300 Hz').toBeGreaterThan(0.7);
    expect(partAbove(spectrum, 5000 / highest), 'above 5 kHz, at its highest').toBeLessThan(0.1);
  });

  test('a sound that is cut short fails the check for clicks', () => {
    const cut = render(EFFECTS.bell).slice(0, 1000);
    const peak = cut.lastIndexOf(Math.max(...cut));
    expect(sharpestCorner(cut.slice(0, peak)) / peakOf(cut)).toBeGreaterThan(0.25);
  });

  test.each(CLIMBING)('%s is a C, so it climbs within the scale', (name) => {
    expect(semitonesFromC(strongestHz(EFFECTS[name]))).toBeLessThan(0.3);
  });
});

test('the scale is C major pentatonic, in every octave', () => {
  const semitones = [-6, -5, -1, 0, 1, 2, 3, 4, 5, 7].map((note) => Math.round(12 * Math.log2(ratioOf(note))));
  expect(semitones).toEqual([-15, -12, -3, 0, 2, 4, 7, 9, 12, 16]);
});

describe.each(REGIONS)('the tune of the %s', (region) => {
  const tune = TUNES[region];
  const random = new Random(1);
  // More than an hour.
  const verses = Array.from({ length: 100 }, () => composeVerse(tune, random));
  const melodyOf = (bar) => bar.filter(({ voice, gain }) => voice === tune.lead && gain > 0.5);

  test('is played on instruments that are tuned to C', () => {
    for (const voice of [tune.lead, tune.backing]) expect(semitonesFromC(strongestHz(voice))).toBeLessThan(0.1);
  });

  test('keeps to the scale, its range and its bars, over the wheels', () => {
    const bars = verses.flat();
    const isWellPlaced = ({ note, step }) => Number.isInteger(note) && Math.abs(note) <= 7 && step < tune.stepsInBar;
    expect(bars.flat().filter((note) => !isWellPlaced(note))).toEqual([]);
    expect(new Set(bars.map((bar) => bar.filter(({ voice }) => voice === WHEEL).length))).toEqual(new Set([4]));
  });

  test('brings its theme back, ends at home, rests, and never repeats a verse', () => {
    for (const verse of verses) {
      expect(melodyOf(verse[12])).toEqual(melodyOf(verse[0]));
      expect(melodyOf(verse[15]).map(({ note }) => note)).toEqual([tune.roots[0]]);
      expect(verse.slice(16).flatMap(melodyOf)).toEqual([]);
    }
    expect(
      new Set(verses.map((verse) => JSON.stringify(verse.flat().map(({ step, note }) => [step, note])))).size,
    ).toBe(100);
  });
});
