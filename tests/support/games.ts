import { finish } from '../../src/core/contract/coach';
import { InputController } from '../../src/core/engine/input-controller';
import { readPrefs } from '../../src/core/contract/options';
import { startPlay } from '../../src/core/engine/play';
import { Random } from '../../src/core/random';
import { isOver } from '../../src/core/engine/replay';
import { Session } from '../../src/core/engine/session';
import { GAME_IDS } from '../../src/games/registry';
import { countingContext } from './solver-context';
import { fakeClock } from './clock';

const games = import.meta.glob('../../src/games/*/game.ts', { import: 'game', eager: true });
const dealers = import.meta.glob('../../src/games/*/{deal,daily}.ts', { import: 'dealer', eager: true });
const coaches = import.meta.glob('../../src/games/*/coach/index.ts', { import: 'coach', eager: true });
const coachTexts = import.meta.glob('../../src/games/*/coach/text.ts', { import: 'coachText', eager: true });
const journeys = import.meta.glob('../../src/games/*/journey/index.ts', { import: 'journey', eager: true });
const guides = import.meta.glob('../../src/games/*/guide.ts', { import: 'guide', eager: true });
const positions = import.meta.glob('../../src/games/*/positions.ts', { import: 'positions', eager: true });

export const GAMES = GAME_IDS.map((id) => ({
  id,
  game: games[`../../src/games/${id}/game.ts`],
  positions: positions[`../../src/games/${id}/positions.ts`],
  dealer: dealers[`../../src/games/${id}/daily.ts`] ?? dealers[`../../src/games/${id}/deal.ts`],
  coach: coaches[`../../src/games/${id}/coach/index.ts`],
  journey: journeys[`../../src/games/${id}/journey/index.ts`],
  guide: guides[`../../src/games/${id}/guide.ts`],
  coachText: coachTexts[`../../src/games/${id}/coach/text.ts`],
}));

export const gameNamed = (id) => GAMES.find((entry) => entry.id === id);

/** Every mode of every game, and each other value of its short deal options (scoring, grade and so on). */
export const MODES = GAMES.flatMap((entry) => {
  const { modes, dealOptions, options } = entry.game.menu;
  const usual = readPrefs([...dealOptions, ...options], {}, '');
  const others = dealOptions
    .filter(({ choices }) => choices.length <= 6)
    .flatMap(({ key, choices, initial, modes: only }) =>
      choices
        .filter(({ value }) => value !== initial)
        .map(({ value }) => ({ mode: only?.[0] ?? modes[0].id, [key]: value })),
    );
  return [...modes.map(({ id }) => ({ mode: id })), ...others].map((picked) => ({
    ...entry,
    name: `${entry.id} ${Object.values(picked).join(' ')}`,
    prefs: { ...usual, ...picked },
  }));
});

export const freshPlay = (game, setup) => startPlay(game.rules, setup);

export const dealt = ({ game, dealer, prefs }, seed) =>
  freshPlay(game, finish(dealer.deal(prefs, new Random(seed), 'upright')).setup);

/** Plays the coach's hints at an uneven, human pace. */
export function followCoach({ game, coach }, play, turns, seed = 1) {
  const random = new Random(seed);
  const context = countingContext();
  for (let turn = 0; turn < turns && !isOver(game.rules, play.snapshot.state); turn++) {
    const { state, time } = play.snapshot;
    if (turn > 0) play.advance(Math.min(time + 700 + random.below(2500), game.rules.wakeAt(state) - 1));
    const { moves } = finish(coach.hint(play.snapshot.state, 3, context));
    if (moves.length === 0) break;
    for (const move of moves) play.move(move);
    while (!isOver(game.rules, play.snapshot.state) && game.flow.busy?.(play.snapshot.state))
      play.advance(game.rules.wakeAt(play.snapshot.state));
  }
  return play;
}

function randomInputs(game, state, prefs, random) {
  const { width, height } = game.display.thumbnail(state);
  const cell = () => ({ x: random.below(width), y: random.below(height) });
  const from = { x: random.below(width * 10 + 20) / 10 - 1, y: random.below(height * 10 + 20) / 10 - 1 };
  const [dx, dy] = random.pick([
    [0, 0],
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
    [2, 0],
    [-2, 0],
    [0, 2],
    [0, -2],
    [0.3, 6],
  ]);
  const touch = (kind, part) => ({
    kind,
    finger: Math.floor(from.x) & 1,
    from,
    at: { x: from.x + dx * part, y: from.y + dy * part },
    travel: { x: dx * part * 40, y: dy * part * 40 },
    strayed: part > 0 && (dx !== 0 || dy !== 0),
    side: from.x < width / 2 ? 'left' : 'right',
  });
  const both = (input) => [true, false].map((down) => ({ ...input, down }));
  const pads = game.controls.pads?.(state, prefs) ?? [];
  const kind = random.below(6);
  if (kind === 0) return [{ kind: 'activate', cell: cell() }];
  if (kind === 1 && game.controls.keys.length > 0)
    return both({ kind: 'key', key: random.pick(game.controls.keys), cell: cell() });
  if (kind === 2 && pads.length > 0) return both({ kind: 'pad', pad: random.pick(pads).id });
  return [touch('press', 0), touch('drag', 0.5), touch('drag', 1), touch(random.below(10) ? 'lift' : 'cancel', 1)];
}

/** A monkey at the real controls and clock: touches, keys, pads, waits, stalls, pauses, undo and redo. */
export function playAtRandom({ game, prefs }, play, seed, gestures, afterEach = () => {}) {
  const random = new Random(seed);
  const clock = fakeClock();
  const feed = (input) => {
    session.catchUp();
    if (session.takesMoves)
      for (const move of inputs.read(input, play.snapshot.state, prefs).moves ?? []) session.move(move);
  };
  const inputs = new InputController(game.controls, clock, () => feed({ kind: 'wake' }));
  const session = new Session(game, play, clock, {
    step: ({ events, state }) => inputs.read({ kind: 'step', events }, state, prefs),
    tick() {},
  });
  // Most gestures miss on a sparse board, so a miss counts for little.
  for (let spent = 0; spent < gestures && session.phase !== 'ended'; ) {
    const { cursor } = play.snapshot;
    const choice = random.below(60);
    if (session.phase === 'paused') session.resume();
    else if (choice === 0) session.stop();
    else if (choice === 1) clock.stall(5000);
    else if (choice === 2 && game.flow.canUndo(play.snapshot.state)) session.rewind(play.snapshot.cursor - 1);
    else if (choice === 3 && game.flow.canUndo(play.snapshot.state)) session.redo();
    else if (choice === 4 && game.flow.action) session.move(game.flow.action.move(play.snapshot.state, random));
    if (choice <= 4) inputs.reset();
    for (const input of randomInputs(game, play.snapshot.state, prefs, random)) {
      feed(input);
      clock.pass(random.below(60));
    }
    spent += play.snapshot.cursor === cursor ? 0.1 : 1;
    afterEach();
  }
  session.stop();
  return play;
}

/** A board as letters, given out in order of first appearance, so that it does not depend on the palette. */
export function boardText(game, state) {
  const { width, cells } = game.display.thumbnail(state);
  const keys = cells.map((cell) => cell && `${cell.colour} ${cell.glyph}`);
  const kinds = [...new Set(keys.filter(Boolean))];
  const marks = cells.map((cell, index) => {
    if (!cell) return '.';
    return /^\d+$/.test(cell.glyph) ? `${cell.glyph} ` : String.fromCharCode(97 + kinds.indexOf(keys[index]));
  });
  return marks.map((mark, index) => (index > 0 && index % width === 0 ? `/${mark}` : mark)).join('');
}

export const payloadOf = (id, game, play) => ({
  game: id,
  edition: game.rules.edition,
  player: 'k3x9q0w7ab',
  name: 'Player 1',
  play: 'z81mf4c6ty',
  helped: false,
  isOwn: false,
  history: play.history,
});
