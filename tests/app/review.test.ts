import { expect, test, vi } from 'vitest';
import { openStop } from '../../src/app/kinds/stop';
import { ReviewSession } from '../../src/app/live/review';
import { finish } from '../../src/core/contract/coach';
import { solveByEdges } from '../../src/games/fifteen/coach/solver/edges';
import { scoreOf } from '../../src/games/samegame/rules';
import { DEAD_END } from '../games/pegs/support';
import { newPhone } from '../support/phone';

async function reviewOn({ app, saved }) {
  const review = new ReviewSession(app, saved, expect.unreachable);
  await review.start(new AbortController().signal);
  return review;
}

/** Returns how long it took on the phone's clock. */
async function playOutBetter({ clock }, review) {
  const began = clock.now();
  const playing = { isDone: false };
  void review.playOutBetter().then(() => (playing.isDone = true));
  while (!playing.isDone) {
    clock.pass(10);
    await new Promise(setImmediate);
  }
  return clock.now() - began;
}

test('the better line of an early loss at Pegs is played to its win, in under ten seconds', async () => {
  const phone = await newPhone();
  await phone.open('pegs');
  phone.play(DEAD_END.join(' '));
  const review = await reviewOn(phone);
  expect(await playOutBetter(phone, review)).toBeLessThan(10_000);
  expect(review.controller.state).toMatchObject({ outcome: 'won', jumps: 31 });
});

test('a better line of SameGame is played to the score that it promised', async () => {
  const phone = await newPhone();
  await phone.open('samegame', '00110220011/11022001122/22001122003');
  while (phone.live.controller.status.value.phase !== 'ended') {
    const { cells, width } = phone.live.controller.state.board;
    const index = cells.findIndex(
      (shape, at) => shape >= 0 && (shape === cells[at + width] || (shape === cells[at + 1] && (at + 1) % width > 0)),
    );
    phone.play(`${'abcdefghijk'[index % width]}${Math.floor(index / width) + 1}`);
  }
  const review = await reviewOn(phone);
  const { better, later } = review.mistake;
  await playOutBetter(phone, review);
  expect([better, ...later].length).toBeGreaterThan(8);
  expect(scoreOf(review.controller.state)).toBe(better.reason.score);
});

test('each better line of Fifteen reaches its aim in the moves that it promised', async () => {
  const phone = await newPhone();
  await phone.open('fifteen', '8 6 7/2 5 4/3 0 1');
  phone.play(['L', 'R', ...finish(solveByEdges(phone.live.controller.state))].join(' '));
  const review = await reviewOn(phone);
  const { mistakes } = review.findings.value;
  expect(mistakes.some(({ later }) => later.length > 8)).toBe(true);
  for (const { turn, better } of mistakes) {
    review.seek(turn);
    const before = review.controller.state.moves;
    await playOutBetter(phone, review);
    const { moves, tiles } = review.controller.state;
    const goal = better.reason.aim?.goal ?? [1, 2, 3, 4, 5, 6, 7, 8];
    expect(moves - before).toBe(better.reason.length);
    expect(goal.map((tile) => tiles[tile - 1])).toEqual(goal);
  }
});

test('where a review gives no line, hints are played on to the win of a stop', async () => {
  const phone = await newPhone();
  await phone.show(openStop(phone.app, 'blocks', 4));
  while (phone.live.controller.status.value.phase !== 'ended') phone.play('X');
  const review = await reviewOn(phone);
  await playOutBetter(phone, review);
  expect(review.controller.state.outcome).toBe('won');
});

test('hints take over from a line that can no longer be played', async () => {
  const phone = await newPhone();
  await phone.open('pegs', 'xxoxoxo');
  phone.play('a1-c1 d1-b1');
  const review = await reviewOn(phone);
  const { mistake } = review;
  review.findings.value = { ...review.findings.value, mistakes: [{ ...mistake, later: [mistake.better] }] };
  await playOutBetter(phone, review);
  expect(review.controller.state.outcome).toBe('won');
});

test('the coach’s table is asked for once, when a game of Pegs is well under way', async () => {
  const phone = await newPhone();
  const ask = vi.spyOn(phone.app.worker, 'ask');
  await phone.open('pegs');
  phone.play('b4-d4 c2-c4 d4-b4 c6-c4 d2-d4 e5-c5 e3-e5');
  expect(ask).not.toHaveBeenCalled();
  phone.play('g3-e3 e6-e4');
  expect(ask.mock.calls.map(([game, job]) => [game, job])).toEqual([['pegs', 'prepare']]);
  await expect(ask.mock.results[0].value).resolves.toBeUndefined();
});
