import { expect, test } from 'vitest';
import { indexOf } from '../../../src/core/cell';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { jumpOf } from '../../../src/games/pegs/coach/reasons';
import { afterJump, legalJumps, pegsOf } from '../../../src/games/pegs/rules/board';
import { formatPosition } from '../../../src/games/pegs/rules/notation';
import { countingContext } from '../../support/solver-context';
import { wordedCoach } from '../../support/words';
import { after, fewestPegs, lowestScore, movesOf, playAtRandom, playedBackwards, playOut, stateOf } from './support';

const coach = wordedCoach('pegs');
const BOARDS = ['xoooo/ooooo/ooooo/ooooo', 'triangle:x/oo/ooo/oooo/ooooo'].map(stateOf);

const reviewOf = ({ states, moves }) => finish(coach.review(states, moves, countingContext()));
const gameOf = (setup, moves) => playOut(stateOf(setup), ({ jumps }) => moves.split(' ')[jumps]);
const playedOut = (state, { better, later }) =>
  after(
    state,
    [better, ...later].flatMap(({ moves }) => moves),
  );
const marked = (state, { annotations }, role) =>
  annotations.find((annotation) => annotation.role === role)?.cells.map((cell) => indexOf(state, cell)) ?? [];

/** Every way of playing to the end. Each step names the jumper and the peg taken by the holes that they began in. */
function linesFrom(board, names = Object.fromEntries(pegsOf(board).map((peg) => [peg, peg]))) {
  const lines = legalJumps(board).flatMap((jump) =>
    linesFrom(afterJump(board, jump), { ...names, [jump.to]: names[jump.from] }).map((rest) => [
      [names[jump.from], names[jump.over]],
      ...rest,
    ]),
  );
  return lines.length > 0 ? lines : [[]];
}

const uses = (line, peg) => line.some((step) => step.includes(peg));

/** `rests` are the lines that follow the jump, and `wins` those that won before it. */
const FACTS = {
  stuck: ({ rests }) => rests.every((line) => line.length === 0),
  stranded: ({ rests, ringed }) => rests.every((line) => ringed.every((peg) => !uses(line, peg))),
  cutOff: ({ rests, ringed }) => rests.flat().every(([one, other]) => ringed.includes(one) === ringed.includes(other)),
  rivals: ({ rests, ringed }) =>
    ringed.every((peg) => rests.some((line) => uses(line, peg))) &&
    !rests.some((line) => ringed.every((peg) => uses(line, peg))),
  leftOver: ({ rests, ringed, pegs }) => rests.some((line) => line.length === pegs - 3 && !uses(line, ringed[0])),
  bridge: ({ wins, ringed, jump }) => ringed[0] === jump.from && wins.flat().every(([jumper]) => jumper !== jump.from),
  jumper: ({ wins, ringed, jump }) =>
    ringed[0] === jump.over && wins.every((line) => line.some(([jumper]) => jumper === jump.over)),
  lost: ({ ringed }) => ringed.length === 0,
};

test('every kind of reason for a loss is true of every way of playing on', () => {
  const random = new Random(1);
  const kinds = new Set();
  for (let game = 0; game < 160; game++) {
    const { states, moves } = playAtRandom(playedBackwards(BOARDS[game % 2], 3 + (game % 5), random), random);
    for (const mistake of reviewOf({ states, moves }).mistakes) {
      const state = states[mistake.turn];
      const { kind } = mistake.reason;
      const jump = jumpOf(state, moves[mistake.turn]);
      const names = { ...Object.fromEntries(pegsOf(state).map((peg) => [peg, peg])), [jump.to]: jump.from };
      const rests = linesFrom(afterJump(state, jump), names);
      const wins = linesFrom(state).filter((line) => line.length === state.pegs - 1);
      const ringed = marked(state, mistake, 'concerned');
      const better = jumpOf(state, mistake.better.moves[0]);
      expect(FACTS[kind]({ rests, wins, ringed, jump, pegs: state.pegs }), `${kind} ${state.cells}`).toBe(true);
      expect(ringed.length > 0).toBe(/this peg|these pegs/i.test(mistake.text));
      if (kind === 'lost') expect(mistake.text).toContain(`leaves ${fewestPegs()(afterJump(state, jump))} pegs`);
      expect(pegsOf(state)).toEqual(expect.arrayContaining(ringed));
      expect(marked(state, mistake, 'yours')).toEqual([jump.from, jump.to]);
      expect(marked(state, mistake, 'better')).toEqual([better.from, better.to]);
      expect(fewestPegs()(afterJump(state, better))).toBe(1);
      expect(mistake.text + mistake.better.text).not.toMatch(/\b[a-m]\d/);
      expect(playedOut(state, mistake).pegs).toBe(1);
      kinds.add(kind);
    }
  }
  expect(kinds).toEqual(new Set(Object.keys(FACTS)));
}, 60_000);

test('a stop’s wasted moves are those of a full search, and any second try as short is good', () => {
  const random = new Random(2);
  const kinds = new Set();
  for (let game = 0; game < 40; game++) {
    const start = stateOf(`stop ${formatPosition(playedBackwards(BOARDS[game % 2], 6, random))}`);
    const known = new Map();
    const lowest = (state, ...moves) => lowestScore(after(state, moves), known);
    const { states, moves, end } = playOut(start, (state) =>
      random.pick(movesOf(state).filter((move) => lowest(state, move) < Infinity)),
    );
    const { mistakes, summary } = reviewOf({ states, moves });
    const costs = moves.map((move, turn) => [turn, lowest(states[turn], move) - lowest(states[turn])]);
    const wasted = end.moves - lowest(start);
    expect(mistakes.map(({ turn, reason }) => [turn, reason.cost])).toEqual(costs.filter(([, cost]) => cost > 0));
    expect(summary).toContain(wasted > 0 ? `could have saved ${wasted} move` : 'No move was wasted');
    for (const mistake of mistakes) {
      const state = states[mistake.turn];
      const { kind, chain } = mistake.reason;
      const shortest = (from) => movesOf(from).filter((move) => lowest(from, move) === lowest(state));
      const isGood = (move) => finish(coach.judge(state, move, mistake, countingContext())).good;
      const chainsAfter = (from) => [from.chain, ...shortest(from).flatMap((move) => chainsAfter(after(from, [move])))];
      expect(movesOf(state).filter(isGood)).toEqual(shortest(state));
      expect(playedOut(state, mistake)).toMatchObject({ pegs: 1, moves: lowest(state) });
      if (kind === 'laterChain')
        expect(chainsAfter(after({ ...state, chain: 0 }, mistake.better.moves))).toContain(chain);
      let board = state;
      let mover = kind === 'carryOn' ? state.mover : marked(state, mistake, 'better')[0];
      for (const peg of marked(state, mistake, 'concerned')) {
        const move = shortest(board).find(
          (each) => jumpOf(board, each).from === mover && jumpOf(board, each).over === peg,
        );
        expect(move).toBeDefined();
        board = after(board, [move]);
        mover = board.mover;
      }
      kinds.add(kind);
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['carryOn', 'chain', 'laterChain']));
}, 60_000);

test('a stop of one jump can miss its goal hole', () => {
  expect(reviewOf(gameOf('stop oxxo finish=d1', 'c1-a1'))).toMatchObject({
    praise: 'Down to one peg',
    summary: 'You could have saved 2 moves.',
    mistakes: [{ text: expect.stringContaining('goal hole'), lesson: 41, better: { moves: ['b1-d1'] } }],
  });
});

test.each([
  ['xxoxoxoxo', 'a1-c1 c1-e1 f1-d1', '2 good jumps in a row', 'The win slipped away at jump 3.'],
  ['xxoxoxo', 'a1-c1 d1-b1', 'A good first jump', 'The win slipped away at jump 2.'],
  ['oxxox', 'c1-a1', 'Down to 2 pegs', 'The win slipped away at jump 1.'],
  ['xxo', 'a1-c1', 'Down to one peg', 'Every jump was a safe one.'],
  ['xox', '', 'No jump to regret', 'This board could never be won.'],
])('the review of %s opens with what went well', (setup, moves, praise, summary) => {
  expect(reviewOf(gameOf(setup, moves))).toMatchObject({ praise, summary });
});

test('a hint rings the pegs of its chain, or the lone peg that it goes to meet', () => {
  const ringedBy = (state) => marked(state, finish(coach.hint(state, 600, countingContext())), 'concerned');
  expect(['xxoxoxo', 'xxox', 'xxo'].map(stateOf).map(ringedBy)).toEqual([[1, 3, 5], [3], []]);
});
