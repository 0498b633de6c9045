import { expect, test } from 'vitest';
import { startPlay } from '../../../src/core/engine/play';
import { replay } from '../../../src/core/engine/replay';
import { unwrap } from '../../../src/core/result';
import { boardOf, roundRules } from '../../../src/core/two/rules';
import { duo as blocks } from '../../../src/games/blocks/duo';
import { duo as fifteen } from '../../../src/games/fifteen/duo';
import { duo as pegs } from '../../../src/games/pegs/duo';

const ONE_AWAY = 'dealt 1 2 3/4 5 6/7 0 8';

/** The winner, or the first entry that was refused. */
function outcomeOf(duo, setup, entries) {
  const play = startPlay(roundRules(duo), `race 0 ${setup}`);
  return entries.split(' ').find((entry) => play.move(entry).length === 0) ?? play.snapshot.state.winner;
}

test.each([
  ['one has finished, and the other has not heard', '0:a:L', undefined],
  ['the other stops', '1:a:L 0:b:!', 1],
  ['both finish before either hears', '0:b:L 1:a:L', 1],
  ['the same, in the other phone’s order', '1:a:L 0:b:L', 1],
  ['a dead heat', '0:a:L 1:a:L', 'draw'],
  ['stopping with no cause', '0:a:!', '0:a:!'],
  ['going back in time', '0:b:R 0:a:L', '0:a:L'],
  ['moving after the end', '0:a:L 0:b:R', '0:b:R'],
  ['a shuffle', '0:a:S1', '0:a:S1'],
  ['a third seat', '2:a:L', '2:a:L'],
])('a race to the finish: %s', (_name, entries, expected) => {
  expect(outcomeOf(fifteen, ONE_AWAY, entries)).toBe(expected);
});

test('a race for a result waits for both, and the better board beats the quicker', () => {
  expect(outcomeOf(pegs, 'oxxox', '0:1:c1-a1')).toBeUndefined();
  expect(outcomeOf(pegs, 'oxxox', '0:1:c1-a1 1:2:!')).toBe('1:2:!');
  expect(outcomeOf(pegs, 'oxxox', '0:1:c1-a1 1:2:b1-d1 1:3:e1-c1')).toBe(1);
});

test('in Versus no rows can be taken that were not sent, and a well left alone fills up and loses', () => {
  expect(outcomeOf(blocks, 'versus 7 1', '0:0:G1')).toBe('0:0:G1');
  expect(outcomeOf(blocks, 'versus 7 1', '0:zzzzzz: 1:5:!')).toBe(1);
});

test('each seat’s board can be replayed by itself', () => {
  const play = startPlay(roundRules(blocks), 'race 0 versus 7 1');
  for (const entry of '0:5:L 1:9:X 0:zz:X 1:1zz: 0:2zz:'.split(' ')) play.move(entry);
  for (const seat of [0, 1]) {
    const { history } = boardOf(blocks, play.history, seat);
    expect(unwrap(replay(blocks.race.board.rules, history))).toEqual(play.snapshot.state.boards[seat]);
  }
  expect(play.snapshot.state.moves).toBe(3);
});

test.each(['', 'turns 0 versus 7 1', 'race 2 versus 7 1', 'race 0 zen 7', 'race 0 '])('“%s” is no round', (setup) => {
  expect(roundRules(blocks).start(setup).ok).toBe(false);
});
