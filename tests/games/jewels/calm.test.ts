import { expect, test, vi } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { REGIONS } from '../../../src/core/contract/journey';
import { Recording } from '../../../src/core/engine/recording';
import { Random } from '../../../src/core/random';
import { coach } from '../../../src/games/jewels/coach';
import { game } from '../../../src/games/jewels/game';
import { rules } from '../../../src/games/jewels/rules';
import { regionAt } from '../../../src/games/jewels/rules/modes';
import { formatSwap } from '../../../src/games/jewels/rules/notation';
import { startOrdinary } from '../../../src/app/plays/start-play';
import { freshPlay } from '../../support/games';
import { newPhone } from '../../support/phone';
import { countingContext } from '../../support/solver-context';
import { setupOf } from './played';

/** Random swaps, with a long look out of the window after each. */
function ride(swaps, onStep = (_step) => {}) {
  const play = freshPlay(game, setupOf('calm', 1));
  const random = new Random(1);
  while (play.log.length < swaps) {
    play.move(formatSwap(random.pick(play.snapshot.state.possible))).forEach(onStep);
    play.advance(play.snapshot.time + 600_000).forEach(onStep);
  }
  return play;
}

test('Calm goes round the regions, reshuffles when stuck, and never ends', () => {
  const regions = [];
  const lines = new Set();
  const { state, time } = ride(1000, ({ state, events }) => {
    if (events.some(({ kind }) => kind === 'arrive')) regions.push(regionAt(state.level - 1));
    lines.add(game.display.narrate(events, state)?.text);
  }).snapshot;
  expect(regions.slice(0, 7)).toEqual([...REGIONS.slice(1), 'meadows', 'coast']);
  expect(state.level - 1).toBe(Math.floor(state.score / 3000));
  expect(lines).toContain('No swaps were left, so the jewels were reshuffled.');
  expect(lines).toContain('The train reaches the coast.');
  expect(rules.status(state).outcome).toBe('playing');
  expect(rules.wakeAt(state)).toBe(Infinity);
  expect(game.display.readouts(state, time).map(({ label }) => label)).toEqual(['Score', 'To go', 'Swaps']);
  expect(game.scoring.variant(game.scoring.variantOf(state))).toMatchObject({ name: 'Calm', ranks: 'none' });
});

test('the coach hints at a ride, and can review it', () => {
  const play = ride(8);
  const { summary } = finish(coach.review(...new Recording(rules, play.history).statesAndMoves));
  expect(summary).toMatchObject({ judged: 8, score: play.snapshot.state.score });
  expect(play.move(finish(coach.hint(play.snapshot.state, 20, countingContext())).moves[0])).not.toEqual([]);
});

test('after 2,000 swaps, a save writes one chunk and resuming replays nothing', async () => {
  const play = ride(2000);
  const phone = await newPhone();
  await phone.show(startOrdinary(phone.app, 'jewels', play.setup));
  const { saved } = phone;
  saved.update(play.data);
  phone.app.plays.save(saved);
  await phone.app.journal.flush();

  const played = vi.spyOn(rules, 'play');
  const again = await phone.reload();
  await again.open('jewels');
  expect(again.live.controller.state).toEqual(play.snapshot.state);
  expect(played).not.toHaveBeenCalled();
  played.mockRestore();

  play.move(formatSwap(play.snapshot.state.possible[0]));
  saved.update(play.data);
  expect(saved.draft().change).toMatchObject({ kept: 2000, chunks: [expect.any(String)] });
});
