import { describe, expect, test } from 'vitest';
import { isOver } from '../../src/core/engine/replay';
import { rules as jewels } from '../../src/games/jewels/rules';
import { stagingOf } from '../../src/games/jewels/view/staging';
import { freshPlay, GAMES, gameNamed } from '../support/games';

const choreographies = import.meta.glob('../../src/games/*/view/choreography.ts', {
  import: 'choreography',
  eager: true,
});

const choreographyOf = (id) => choreographies[`../../src/games/${id}/view/choreography.ts`];

/** Each step of the moves, and of the ticks that follow them, with its answer. */
function perform(id, setup, moves) {
  const { game } = gameNamed(id);
  const play = freshPlay(game, setup);
  const shown = [];
  const take = (act) => {
    const before = play.snapshot.state;
    const events = act().flatMap((step) => step.events);
    const { state, time } = play.snapshot;
    if (events.length > 0)
      shown.push({ before, state, time, events, ...choreographyOf(id).answer(events, state, before) });
  };
  for (const move of moves.split(' ')) {
    take(() => play.move(move));
    while (!isOver(game.rules, play.snapshot.state) && game.flow.busy?.(play.snapshot.state)) {
      take(() => play.advance(game.rules.wakeAt(play.snapshot.state)));
    }
  }
  return shown;
}

const performStops = (id) =>
  gameNamed(id).journey.stops.flatMap(({ setup, line }) => perform(id, setup, line.join(' ')));

const only = (kind, { beats }) => beats.filter((beat) => beat.kind === kind);

const soundsOf = (step) => only('sound', step).map(({ sound }) => sound);

const endOf = (step) => Math.max(0, ...only('effect', step).map(({ start, duration }) => start + duration));

describe.each(GAMES)('along the sixty lines of $id', ({ id, game }) => {
  const steps = performStops(id);
  const sized = (size) => steps.filter((step) => step.size === size);

  test('moves come in all three sizes, each is heard, and only a great one shakes the board', () => {
    for (const size of ['plain', 'good', 'great']) {
      expect(sized(size).length, size).toBeGreaterThan(5);
      expect(sized(size).filter((step) => soundsOf(step).length === 0)).toEqual([]);
      expect(new Set(sized(size).map((step) => only('shake', step).length))).toEqual(
        new Set([Number(size === 'great')]),
      );
    }
  });

  test('a great move’s effects outlast any ordinary one’s, and all are soon over', () => {
    expect(Math.max(...sized('plain').map(endOf))).toBeLessThan(600);
    expect(Math.min(...sized('great').map(endOf))).toBeGreaterThan(900);
    expect(Math.max(...steps.map(endOf))).toBeLessThan(2200);
  });

  test('every beat has a time and a place, and what flies has a counter to land on', () => {
    for (const step of steps) {
      const counters = ['meter', ...game.display.readouts(step.state, step.time).map(({ counter }) => counter)];
      const isPlaced = ({ start, x = 0, y = 0 }) => start >= 0 && Number.isFinite(start + x + y);
      expect(step.beats.filter((beat) => !isPlaced(beat))).toEqual([]);
      expect(only('flight', step).filter(({ to }) => !counters.includes(to))).toEqual([]);
    }
  });
});

describe('Jewels', () => {
  const waves = performStops('jewels').filter(({ events }) => events.some(({ kind }) => kind === 'wave'));
  /** A board with no match, and these two jewels at d5 and e5. */
  const withPair = (first, second) => {
    const board = Array.from({ length: 64 }, (_, cell) => (2 * (cell % 8) + 3 * (cell >> 3) + ((cell >> 4) & 1)) % 7);
    return `thirty 5 ${board
      .with(35, first)
      .with(36, second)
      .map((jewel) => jewel.toString(36))
      .join('')}`;
  };
  const pairs = { bigBlast: [8, 9], starBeam: [16, 17], wideBeam: [9, 16], nova: [31, 31], prismRay: [31, 8] };
  const combinations = Object.values(pairs).map((pair) => perform('jewels', withPair(...pair), 'd5-e5')[0]);

  test('each combination is great, with a sound of its own', () => {
    expect(combinations.map(({ size }) => size)).toEqual(Array(5).fill('great'));
    const own = (step) => [...new Set(soundsOf(step).filter((sound) => sound in pairs))];
    expect(combinations.flatMap(own)).toEqual(Object.keys(pairs));
  });

  test('specials fire one after another, all before the fall, which lands when the rules say or sooner', () => {
    for (const { events, state, time } of [...waves, ...combinations]) {
      const wave = events.find(({ kind }) => kind === 'wave');
      const { firesAt, hitsAt, fallsAt, landsAt } = stagingOf(wave, events[0].kind === 'swap');
      expect(firesAt.filter((at, index) => at - firesAt[index - 1] < 16)).toEqual([]);
      expect(Math.max(...hitsAt)).toBeLessThan(fallsAt);
      expect(Math.round(time + landsAt)).toBeLessThanOrEqual(jewels.wakeAt(state));
    }
  });

  test('a burst at the end of a row does not strike the start of the next', () => {
    const wave = combinations[0].events.find(({ kind }) => kind === 'wave');
    const { hitsAt } = stagingOf({ ...wave, bursts: [{ shape: 'blast', cell: 15, reaches: [15] }] }, false);
    expect(hitsAt.flatMap((at, cell) => (at > 0 ? cell : []))).toEqual([7, 14, 15, 23]);
  });

  test('as many things fly to a goal as it went down by, up to six', () => {
    for (const wave of waves) {
      const flown = wave.state.goals.map(({ target }) => only('flight', wave).filter(({ to }) => to === target).length);
      expect(flown).toEqual(
        wave.state.goals.map(({ count }, index) => Math.min(6, wave.before.goals[index].count - count)),
      );
    }
  });

  test('ice, crates and luggage each have their own sounds, and a cascade climbs', () => {
    expect(waves.flatMap(soundsOf)).toEqual(
      expect.arrayContaining(['iceCrack', 'iceShatter', 'crateKnock', 'crateSplinter', 'luggage']),
    );
    const third = waves.find(({ events }) => events[0].multiplier === 3);
    expect(only('sound', third).find(({ sound }) => sound === 'glassPop').rise).toBe(2);
  });

  test('the last three swaps and the last ten seconds are dangerous', () => {
    const { danger } = choreographyOf('jewels');
    const { state } = combinations[0];
    expect([26, 27, 29].map((swaps) => danger({ ...state, swaps }, 0)?.beat)).toEqual([undefined, 3, 1]);
    expect([49_999, 50_000, 59_500].map((time) => danger({ ...state, deadline: 60_000 }, time)?.beat)).toEqual([
      undefined,
      10,
      1,
    ]);
  });
});

test('each jump of a chain in Pegs is a note higher, and a long chain is great', () => {
  const steps = perform('pegs', 'xxoxoxoxo/oooooooox/xxooooooo', 'a1-c1 c1-e1 e1-g1 g1-i1');
  expect(steps.map(({ size }) => size)).toEqual(['plain', 'good', 'good', 'great']);
  const notes = steps.map((step) => only('sound', step).find(({ sound }) => sound === 'marbleChain')?.rise);
  expect(notes).toEqual([undefined, 1, 2, 3]);
});

test('in Versus, rows fly to the rival and back, and an attack is not the sound of a refusal', () => {
  const { answer, danger } = choreographyOf('blocks');
  const [four] = perform(
    'blocks',
    'stop lines8 IOT SS......../#########./#########./#########./#########.',
    'C R4 X',
  ).slice(-1);
  const sending = answer(four.events, { ...four.state, versus: { sent: 4 } }, { ...four.before, versus: { sent: 0 } });
  const attack = answer([{ kind: 'attack' }], { ...four.state, versus: { incoming: 3 } }, { versus: { incoming: 1 } });
  expect(only('flight', sending).filter(({ to }) => to === 'rival')).toHaveLength(4);
  expect(only('flight', attack).map(({ from }) => from)).toEqual(['rival', 'rival']);
  expect(soundsOf(attack)).toEqual(['horn']);
  expect([9, 10].map((rows) => danger({ ...four.state, stack: Array(rows) }, 0)?.sound)).toEqual([
    undefined,
    'heartbeat',
  ]);
});
