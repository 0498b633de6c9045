import fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../../src/core/contract/coach';
import { coach } from '../../../src/games/blocks/coach';
import { placesFor } from '../../../src/games/blocks/coach/stop/places';
import { rowsOf } from '../../../src/games/blocks/coach/stop/situation';
import { allRoutes, placeKey } from '../../../src/games/blocks/coach/stop/routes';
import { solveStop } from '../../../src/games/blocks/coach/stop/solve';
import { coachText } from '../../../src/games/blocks/coach/text';
import { game } from '../../../src/games/blocks/game';
import { journey } from '../../../src/games/blocks/journey';
import { rules } from '../../../src/games/blocks/rules';
import { KINDS } from '../../../src/games/blocks/rules/pieces';
import { run, start } from './support';
import { casesFrom } from '../../support/sweep';

const SLOT = '####....../###...####/####.#####';
const SHAFT = '##..#####./##..#####./#########./#########.';

const after = (setup, script) => run(start(setup), script);
const outlookOf = (state) => finish(coach.outlook(state));
const figures = (state) => game.display.readouts(state, 0).map(({ text }) => text);

test.each([
  ['stop lines1 O ####..####', 'X', 'won'],
  ['stop lines1 O ####..####', 'L X', 'over'],
  ['stop rubble OI IIII..IIII/###....###', 'X', 'playing'],
  ['stop rubble OO I........./####..####', 'X', 'won'],
  [`stop fours4 OI ${SHAFT}`, 'L2 X C R4 X', 'won'],
  [`stop fours4 IO ${SHAFT}`, 'C R4 X L2 X', 'over'],
  [`stop spins2 T ${SLOT}`, 'C D10 C X', 'won'],
  ['stop spins2 T ###...####/####.#####', 'C C X', 'over'],
  ['stop empty O ####..####/####..####', 'X', 'won'],
  ['stop empty O ####..####', 'X', 'over'],
])('%s after %s is %s', (setup, script, outcome) => {
  expect(after(setup, script).outcome).toBe(outcome);
});

test('the held piece comes in last, and the last piece cannot be held', () => {
  const state = after(`stop fours4 IO ${SHAFT} hold`, 'H L2 X');
  expect([state.piece.kind, state.held, figures(state)]).toEqual(['I', undefined, ['4', '1']]);
  expect(rules.play(state, 'H', 0)).toBeUndefined();
  expect(rules.play(start(`stop fours4 IO ${SHAFT}`), 'H', 0)).toBeUndefined();
  expect(rules.status(run(state, 'C R4 X'))).toEqual({ outcome: 'won', score: 2n, moves: 2 });
});

test('an empty well is ranked by points, with none for the drop', () => {
  const state = after('stop empty OT ####..####/####..####', 'X');
  expect([rules.status(state).score, game.scoring.variant(game.scoring.variantOf(state)).better]).toEqual([
    1500n,
    'higher',
  ]);
  expect(game.display.ending(state).text).toBe('You had 1 piece to spare.');
});

test.each([
  'stop 5',
  'stop lines O ####..####',
  'stop rubble O IIII..IIII',
  'stop lines1 O ##########',
  'stop lines1 O ........../####..####',
  'stop lines1 O ####..####/',
  'stop lines1 OOOOOOOO ####..####',
  `stop lines1 O ${'####..####/'.repeat(8)}####..####`,
])('%s is refused', (setup) => {
  expect(rules.start(setup).ok).toBe(false);
});

test('the search finds the same places and spins as the real rules', () => {
  const row = fc.integer({ min: 1, max: 1022 }).map((bits) => bits.toString(2).padStart(10, '0'));
  fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 8 }), fc.constantFrom(...KINDS), (rows, kind) => {
      const state = start(`stop lines9 ${kind} ${rows.join('/').replaceAll('0', '.').replaceAll('1', '#')}`);
      const real = [...allRoutes(state)];
      const spins = new Set(real.filter(({ isSpin }) => isSpin).map(placeKey));
      const best = real.filter((route) => route.isSpin || !spins.has(placeKey({ ...route, isSpin: true })));
      expect(placesFor(rowsOf(state.stack), kind).map(placeKey).sort()).toEqual(best.map(placeKey).sort());
    }),
    { numRuns: 150 },
  );
});

test('following hints wins every stop, and in the fewest pieces where that is claimed', () => {
  for (const { setup, line } of casesFrom(journey.stops)) {
    let state = start(setup);
    while (state.outcome === 'playing') state = run(state, finish(coach.hint(state)).moves.join(' '));
    expect([setup, state.outcome, state.tally.pieces]).toEqual([setup, 'won', line.length]);
  }
});

test('a stop is called lost only when that is proven', () => {
  const setup = `stop fours4 IOS ${SHAFT} hold`;
  expect([start(setup), after(setup, 'C R4 X'), start('zen 1')].map(outlookOf)).toEqual([
    'winnable',
    'unwinnable',
    'unknown',
  ]);
  expect(finish(coach.hint(after(setup, 'C R4 X')))).toMatchObject({ moves: [], reason: 'unwinnable' });
  const hurried = finish(solveStop(start(journey.stops[59].setup), 2));
  expect([hurried.outlook, hurried.route.moves.length > 0]).toEqual(['unknown', true]);
});

test('a hint starts from where the piece is, and spells out a tuck of several moves', () => {
  expect(finish(coach.hint(after(`stop spins2 T ${SLOT}`, 'C D10 C'))).moves).toEqual(['X']);
  const triple = start('stop spins3 T ####....../###......./###.######/###..#####/###.######');
  const { reason, moves } = finish(coach.hint(triple));
  expect(coachText.hint(reason)).toBe(
    'Tuck the T here. It clears 3 rows. Lower it to the dashed outline, then move left. Then rotate clockwise.',
  );
  expect(coachText.describe(triple, moves)).toBe(
    'Tuck the T, pointing right, in columns 4 to 5. ' +
      'Lower it, pointing up, in columns 5 to 7, then move left. Then rotate clockwise.',
  );
});

test('every turn of every line can be shown on the buttons', () => {
  for (const { setup, line } of journey.stops) {
    let state = start(setup);
    for (const turn of line) {
      const pads = game.controls.pads(state, { pads: 'on' }).map(({ id }) => id);
      const { touches } = journey.demonstrate(state, turn.split(' '));
      expect(pads).toEqual(expect.arrayContaining(touches.map(({ pad }) => pad)));
      state = run(state, turn);
    }
  }
});
