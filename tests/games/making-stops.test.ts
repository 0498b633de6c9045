import { describe, expect, test } from 'vitest';
import { stop as stopKind } from '../../src/app/kinds/stop';
import { playTurn } from '../../src/core/engine/line';
import { resultOf } from '../../src/core/records/summary';
import { slotOf } from '../../tools/stops/curve';
import { makeStops } from '../../tools/stops/select';
import { freshPlay, GAMES } from '../support/games';

const makers = import.meta.glob('../../tools/stops/*/maker.ts', { import: 'maker', eager: true });

/** Its candidates are the pass rates themselves. */
const makerOf = (rates, more = {}) => ({
  compared: 3,
  composed: () => undefined,
  candidates: () => rates,
  areTwins: (one, other) => one === other,
  passRates: (rate) => ({ lookahead: rate, greedy: 0 }),
  stopOf: (rate) => rate,
  ...more,
});

describe('the choice among candidates', () => {
  test('falls on the nearest to the curve in its batch, and never on a twin', () => {
    expect(slotOf(40).passRate).toBeCloseTo(0.35);
    expect([...makeStops(makerOf([0.9, 0.3, 0.5, 0.34]), [40, 40, 40], 1)]).toEqual([0.3, 0.34, 0.5]);
  });

  test('passes over one with no good line, and says when none is left', () => {
    const picky = makerOf([0.3, 0.4, 0.5, 0.9], { stopOf: (rate) => (rate > 0.8 ? rate : undefined) });
    expect([...makeStops(picky, [40], 1)]).toEqual([0.9]);
    expect(() => [...makeStops(picky, [40, 40], 1)]).toThrow('No board suits stop 40.');
  });
});

test.each(GAMES)('$id makes a lesson and a stop whose lines earn three stars', ({ id, game }) => {
  const stops = [...makeStops(makers[`../../tools/stops/${id}/maker.ts`], [1, 6], 1)];
  const stars = stops.map(({ setup, line, marks }) => {
    const play = freshPlay(game, setup);
    for (const turn of line) playTurn(game, play, turn.split(' '));
    const { state } = play.snapshot;
    const variant = game.scoring.variant(game.scoring.variantOf(state));
    return stopKind.starsFor(variant, { marks }, resultOf(game.rules.status(state)));
  });
  expect(stars).toEqual([3, 3]);
});
