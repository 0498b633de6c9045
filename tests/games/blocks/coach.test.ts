import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { advance, makeMove } from '../../../src/core/engine/replay';
import { coach as plainCoach } from '../../../src/games/blocks/coach';
import { cellsOf, KINDS } from '../../../src/games/blocks/rules/pieces';
import { straightRoutes } from '../../../src/games/blocks/rules/routes';
import { rules } from '../../../src/games/blocks/rules';
import { dropMask, fieldOf, lockPiece, MASKS } from '../../../src/games/blocks/coach/field';
import { routesFrom } from '../../../src/games/blocks/coach/search';
import { previewsOf } from '../../../src/games/blocks/rules/state';
import { countingContext } from '../../support/solver-context';
import { run, scene, start } from './support';
import { wordedCoach } from '../../support/words';

const coach = wordedCoach('blocks');

const hintFor = (state) => finish(coach.hint(state, 1000, countingContext()));
const follow = (state) => run(state, hintFor(state).moves.join(' '));

function playOut(setup, pieces) {
  let state = start(setup);
  while (state.outcome === 'playing' && state.tally.pieces < pieces) state = follow(state);
  return state;
}

const rows = fc.integer({ min: 1, max: 1022 }).map((bits) => bits.toString(2).padStart(10, '0'));
const scenes = fc
  .tuple(fc.array(rows, { maxLength: 12 }), fc.constantFrom(...KINDS))
  .map(([stack, kind]) => scene(stack.join(' ').replaceAll('0', '.').replaceAll('1', '#'), kind));

test('every route is legal, and leaves the stack that the fast rules say', () => {
  fc.assert(
    fc.property(scenes, (state) => {
      for (const { moves, piece } of routesFrom(state.stack, state.piece)) {
        const field = fieldOf(state.stack);
        const lines = lockPiece(field, piece);
        const after = run(state, [...moves, 'X'].join(' '));
        expect(`${lines} ${field.join()}`).toBe(`${after.tally.lines} ${fieldOf(after.stack).join()}`);
      }
    }),
    { numRuns: 30 },
  );
});

test('masks drop to the same places as real pieces', () => {
  fc.assert(
    fc.property(scenes, (state) => {
      const real = straightRoutes(state.stack, state.piece).map(({ moves }) => run(state, [...moves, 'X'].join(' ')));
      const fast = MASKS[state.piece.kind].flatMap((mask) =>
        Array.from({ length: 11 - mask.columns.length }, (_, left) => {
          const field = fieldOf(state.stack);
          dropMask(field, mask, left);
          return field.join();
        }),
      );
      expect(new Set(fast)).toEqual(new Set(real.map(({ stack }) => fieldOf(stack).join())));
    }),
    { numRuns: 40 },
  );
});

test('a hint asked for in mid-fall, at any speed, places one piece on the cells it marks', () => {
  const pauses = fc.array(fc.nat(700), { minLength: 25, maxLength: 25 });
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 20 }), pauses, (seed, level, waits) => {
      let snapshot = { state: start(`marathon ${seed} ${level}`), time: 0, cursor: 0 };
      for (const wait of waits) {
        snapshot = advance(rules, snapshot, snapshot.time + wait);
        const { moves, cells } = hintFor(snapshot.state);
        const locked = [];
        const note = ({ events }) => locked.push(...events.flatMap(({ piece }) => (piece ? cellsOf(piece) : [])));
        for (const move of moves) snapshot = makeMove(rules, snapshot, move, note);
        expect(locked).toEqual(cells.map(({ x, y }) => ({ x, y: 19 - y })));
      }
    }),
    { numRuns: 15 },
  );
});

test.each(['marathon 2', 'classic 2'])('hints in %s ignore the pieces beyond the previews', (setup) => {
  let state = start(setup);
  for (let piece = 0; piece < 60; piece++) {
    const queue = [...previewsOf(state), ...Array(7).fill(KINDS[piece % 7])];
    expect(hintFor({ ...state, queue, seed: piece })).toEqual(hintFor(state));
    state = follow(state);
  }
});

test('a hint says where and why', () => {
  const shaft = { ...scene('#########. '.repeat(4), 'S'), held: 'I', queue: ['J', 'L', 'T', 'O'] };
  expect(hintFor(shaft)).toMatchObject({
    text: 'Hold, then put the I here. It clears 4 rows.',
    detail: 'Hold, then put the I, upright, in column 10.',
  });
  const cave = scene('##....#### #.....####', 'I', 'classic 1');
  expect(hintFor({ ...cave, queue: ['O', 'O'] })).toMatchObject({
    text: 'Tuck the I here. It fills a gap. Lower it to the dashed outline, then move left.',
    detail: expect.stringMatching(/^Tuck the I, flat, in columns 2 to 5\./),
    annotations: [{ role: 'concerned', cells: [2, 3, 4, 5].map((x) => ({ x, y: 19 })) }],
  });
});

test('a tuck hint says where to lower the piece, and the move that follows', () => {
  const hint = (drawing, kind) => hintFor({ ...scene(drawing, kind, 'classic 1'), queue: ['O', 'O'] }).detail;
  expect(hint('##....#### #.....####', 'I')).toMatch(/ Lower it, flat, in columns 3 to 6, then move left\.$/);
  expect(hint('####....## ####.....#', 'I')).toMatch(/ Lower it, flat, in columns 5 to 8, then move right\.$/);
  expect(hint('####...... ###...#### ####.#####', 'T')).toBe(
    'Tuck the T, pointing down, in columns 4 to 6. ' +
      'Lower it, pointing right, in columns 5 to 6, then rotate clockwise.',
  );
});

test('a tuck begins where its route has lowered the piece, with or without a hold', () => {
  let tucks = 0;
  for (const state of fc.sample(scenes, { numRuns: 300, seed: 1 })) {
    const { moves, reason } = finish(plainCoach.hint(state));
    if (!reason.tuck) continue;
    tucks++;
    expect([run(state, moves.slice(0, -2).join(' ')).piece, moves.at(-2)]).toEqual([
      reason.tuck.from,
      ...reason.tuck.moves,
    ]);
  }
  expect(tucks).toBeGreaterThan(20);
});

test('following hints builds for four rows, wins Sprint and digs out', () => {
  const marathon = playOut('marathon 9', 600);
  expect([marathon.outcome, marathon.tally.fours > 50]).toEqual(['playing', true]);
  expect(playOut('classic 9', 600).outcome).toBe('playing');
  expect(playOut('sprint 9', 110).outcome).toBe('won');
  expect(playOut('daily 9 18362905', 32).outcome).toBe('won');
});
