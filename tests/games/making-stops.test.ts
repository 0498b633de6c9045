import { describe, expect, test } from 'vitest';
import { finish } from '../../src/core/contract/coach';
import { REGIONS } from '../../src/core/contract/journey';
import { Random } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import { easeAt } from '../../src/core/stops/levels';
import { makeStop } from '../../src/core/stops/make-stop';
import { makeStops } from '../../tools/stops';
import { followCoach, freshPlay, GAMES } from '../support/games';
import { makerOf, starsOfLine } from '../support/simulation';

/** Its drafts are the given shares of tries that pass, in turn. */
function drawing(eases, isSound = (_ease) => true) {
  let draws = 0;
  return {
    compared: 3,
    mostDraws: 12,
    tries: 400,
    *draw() {
      yield 0;
      return { setup: String(eases[draws++ % eases.length]) };
    },
    twinOf: (other) => (draft) => draft.setup === other,
    passes: ({ setup }, _style, random) => random.below(100) < 100 * setup,
    *complete({ setup }) {
      yield 0;
      return isSound(Number(setup)) ? { setup } : undefined;
    },
  };
}

describe('the choice among drafts', () => {
  const chosen = (maker, others = []) => finish(makeStop(maker, { idea: 0, level: 0.5 }, others, new Random(1))).setup;

  test('falls on the nearest to the level, and never on a twin', () => {
    expect(easeAt(0.5)).toBeCloseTo(0.48);
    expect(chosen(drawing([0.9, 0.4, 0.5, 0.1]))).toBe('0.5');
    expect(chosen(drawing([0.9, 0.4, 0.5, 0.1]), ['0.5'])).toBe('0.4');
  });

  test('looks further while none is near', () => {
    expect(chosen(drawing([0.9, 0.1, 0.8, 0.45]))).toBe('0.45');
  });

  test('passes over one with no good line, and says when none is left', () => {
    expect(chosen(drawing([0.5, 0.4, 0.9], (ease) => ease > 0.8))).toBe('0.9');
    expect(() => chosen(drawing([0.5], () => false))).toThrow('noStopMade');
  });
});

describe.each(GAMES)('$id', (entry) => {
  const { id, game, journey } = entry;
  const ideas = [...REGIONS, ...(journey.laterLessons ?? [])].map((_, idea) => idea);
  const shipped = journey.stops.map(({ setup }) => setup);
  const make = (idea, level, others = shipped) =>
    finish(makeStop(makerOf(id), { idea, level }, others, new Random(idea)));

  test.each(ideas)('idea %i makes stops whose lines earn three stars, and that hints win', (idea) => {
    for (const stop of [make(idea, 0), make(idea, 0.7)]) {
      expect([stop.setup, starsOfLine(game, stop)]).toEqual([stop.setup, 3]);
      const { state } = followCoach(entry, freshPlay(game, stop.setup), 200).snapshot;
      expect([stop.setup, game.rules.status(state).outcome]).toEqual([stop.setup, 'won']);
      expect(game.display.goal(unwrap(game.rules.start(stop.setup)))).toMatch(/^[A-Z].{5,45}[^.]$/);
    }
  });

  test('a seed makes the same stop again, unless that has been had', () => {
    const { setup } = make(0, 0.2);
    expect(make(0, 0.2).setup).toBe(setup);
    expect(make(0, 0.2, [...shipped, setup]).setup).not.toBe(setup);
  });

  test('the tool makes a first line’s stops with the same maker', async () => {
    const stars = [];
    for await (const stop of makeStops(id, 10, 11, 1)) stars.push(starsOfLine(game, stop));
    expect(stars).toEqual([3, 3]);
  });
});
