import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { replay } from '../../../src/core/engine/replay';
import { Recording } from '../../../src/core/engine/recording';
import { Random } from '../../../src/core/random';
import { unwrap } from '../../../src/core/result';
import { review } from '../../../src/games/blocks/coach/review';
import { describeWell } from '../../../src/games/blocks/display';
import { game } from '../../../src/games/blocks/game';
import { rules } from '../../../src/games/blocks/rules';
import { rivalTurn } from '../../../src/games/blocks/rules/versus';
import { hinted, paced } from './duel';
import { casual } from './played';
import { run, scene, stackOf, start } from './support';

const SHAFT = '#########. '.repeat(5);
const FOUR = 'C R4 X';

function facing(drawing, piece, changes) {
  const state = scene(drawing, piece, 'versus 1 3');
  return { ...state, versus: { ...state.versus, ...changes } };
}

test('an attack cancels the rows that wait, and the rest go to the coach', () => {
  expect(run(facing(SHAFT, 'I', { incoming: 1 }), FOUR).versus).toMatchObject({ incoming: 0, outgoing: 3, sent: 3 });
  expect(run(facing(SHAFT, 'I', { incoming: 6 }), FOUR).versus).toMatchObject({ incoming: 2, outgoing: 0, risen: 0 });
  const { versus } = run(facing(SHAFT, 'I', {}), `${FOUR} 1250`);
  expect([versus.outgoing, versus.rival.stack.filter((row) => row.includes('#')).length]).toEqual([0, 4]);
});

test('rows rise under a piece that clears nothing, eight at most, and can end the game', () => {
  const after = run(facing('', 'O', { incoming: 10 }), 'X');
  expect(after.stack).toEqual([...Array(8).fill(expect.stringMatching(/^#*\.#*$/)), '....OO....', '....OO....']);
  expect(describeWell(after)).toContain('2 rows waiting');
  const tower = '#......... '.repeat(18);
  expect([2, 3].map((incoming) => run(facing(tower, 'O', { incoming }), 'X').outcome)).toEqual(['playing', 'over']);
});

test('burying the coach wins, ranked by time', () => {
  const rival = { ...start('versus 1 3').versus.rival, stack: stackOf('#.#.#.#.#. '.repeat(15)) };
  expect(rules.status(run(facing('', 'O', { rival, outgoing: 8 }), '5000'))).toMatchObject({
    outcome: 'won',
    score: 1250n,
  });
});

test.each(['versus 1', 'versus 1 0', 'versus 1 6', 'dig 1', 'timed 1 2'])('"%s" is refused', (setup) => {
  expect(rules.start(setup).ok).toBe(false);
});

/** One strength against another, each in its own game, with their rows passed across. Gives the winner's index. */
function match(strengths, seed) {
  const sides = strengths.map((strength) => start(`versus ${seed} ${strength}`));
  for (;;) {
    const mover = Number(sides[1].versus.dueAt < sides[0].versus.dueAt);
    const { state } = rivalTurn(sides[mover], sides[mover].versus);
    const other = sides[1 - mover];
    if (state.outcome !== 'playing') return 1 - mover;
    sides[mover] = { ...state, versus: { ...state.versus, incoming: 0 } };
    sides[1 - mover] = {
      ...other,
      versus: { ...other.versus, outgoing: other.versus.outgoing + state.versus.incoming },
    };
  }
}

test.each([1, 2, 3, 4])('strength %i usually loses to the next', (weaker) => {
  const losses = Array.from({ length: 20 }, (_, seed) => match([weaker, weaker + 1], seed)).filter(Boolean);
  expect(losses.length).toBeGreaterThanOrEqual(15);
});

test('a whole game replays, and never changes', () => {
  const play = paced('versus 7 3', 1000, hinted);
  const { state } = play.snapshot;
  expect(unwrap(replay(rules, play.history)).state).toEqual(state);
  const pinned = [1, 2, 3, 4, 5].map((strength) => {
    let alone = start(`versus 7 ${strength}`);
    for (let piece = 0; piece < 100; piece++) alone = rivalTurn(alone, alone.versus).state;
    return `${alone.versus.dueAt} ${alone.versus.incoming} ${alone.versus.rival.stack[0]}`;
  });
  expect(pinned).toMatchInlineSnapshot(`
    [
      "303000 7 TOOZLISS.I",
      "202000 19 IIZZZZJJJ.",
      "126250 34 IJJTOOLL.J",
      "75750 33 ZZOOTTSSI.",
      "45450 36 OOLZZJJJT.",
    ]
  `);
  expect(game.display.ending(state).title).toBe('Rival beaten');
});

test('review reads every piece, though rubble rose beneath some', () => {
  const random = new Random(1);
  const play = paced('versus 2 4', 900, (state) => casual(60)(state, random));
  const [states] = new Recording(rules, play.history).statesAndMoves;
  expect(states.filter(({ versus }) => versus.risen > 0).length).toBeGreaterThan(1);
  const { mistakes } = finish(review(states));
  expect(mistakes.length).toBeGreaterThan(1);
  for (const { turn, annotations } of mistakes) {
    const { stack, versus } = states[turn + 1];
    if (states[turn + 1].tally.lines > states[turn].tally.lines) continue;
    const cells = annotations.find(({ role }) => role === 'yours').cells.map(({ x, y }) => ({ x, y: 19 - y }));
    expect(cells.map(({ x, y }) => (states[turn].stack[y]?.[x] ?? '.') + stack[y + versus.risen][x]).join('')).toMatch(
      /^(\.\w){4}$/,
    );
  }
});
