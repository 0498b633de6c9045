import { kindOf } from '../../src/app/kinds';
import { ok, err } from '../../src/core/result';
import { Play } from '../../src/core/engine/play';
import { unplayed } from '../../src/core/engine/replay';
import { storedPlayOf } from '../../src/core/records/change';
import { readRecord } from '../../src/core/records/read';
import { SavedPlay } from '../../src/core/records/saved-play';

function outcomeOf(total, target) {
  if (total >= target) return 'won';
  return total < 0 ? 'over' : 'playing';
}

/**
 * The smallest game with everything in it. A digit adds itself and ends the turn; `+` adds one and does not. Reaching
 * the setup's target wins. With a period in the setup, one drains away that often, and falling below zero loses.
 */
export const counter = {
  rules: {
    edition: 1,
    start(setup) {
      const [target, period = Infinity] = setup.split(' ').map(Number);
      return target > 0 ? ok({ target, period, due: period, total: 0, moves: 0 }) : err('missingDeal');
    },
    play(state, move) {
      if (!/^[\d+]$/.test(move)) return undefined;
      const total = state.total + (move === '+' ? 1 : Number(move));
      return { state: { ...state, total, moves: state.moves + 1 }, events: [move], endsTurn: move !== '+' };
    },
    wakeAt: ({ due }) => due,
    wake: (state) => ({
      state: { ...state, total: state.total - 1, due: state.due + state.period },
      events: ['drain'],
      endsTurn: false,
    }),
    status: ({ total, target, moves }) => ({
      outcome: outcomeOf(total, target),
      score: BigInt(total),
      moves,
    }),
  },
  flow: { pauses: ({ period }) => period < Infinity },
  scoring: {
    stats: [],
    variantOf: () => 'plain',
    variant: () => ({ name: 'Plain', measure: 'Score', better: 'higher', ranks: 'all', format: String }),
  },
  display: { readouts: () => [], progress: ({ total }) => `${total} so far` },
};

export function envOn(device, start = 1000) {
  let ids = 0;
  let date = start;
  return {
    build: 'test',
    device: () => device,
    date: () => date++,
    zone: () => 0,
    newId: () => `${device}${++ids}`,
    nameOf: (player) => player,
    kindOf,
  };
}

/** A play and its record together, as `LivePlay` holds them. */
export function tracked(saved) {
  const play = new Play(saved.game.rules, saved.play);
  return {
    play,
    saved,
    id: saved.id,
    get summary() {
      return saved.summary;
    },
    update: () => saved.update(play.data),
    draft() {
      saved.update(play.data);
      return saved.draft();
    },
  };
}

export function openCounter(env, { setup = '1000000', player = 'ann', occasion = { kind: 'ordinary' } } = {}) {
  const start = { player, game: 'counter', occasion, history: unplayed(setup), isOwn: false };
  return tracked(SavedPlay.start(counter, start, env).value);
}

/** Makes each character of `moves` as a move, a second apart. */
export function playOn(open, moves) {
  for (const move of moves) {
    open.play.advance(open.play.snapshot.time + 1000);
    open.play.move(move);
    if (!open.summary.finish && counter.rules.status(open.play.snapshot.state).outcome !== 'playing') open.update();
  }
  open.update();
  return open;
}

/** Saves nowhere, and returns the play as it would have been stored. */
export function recordOf(open) {
  const { change, confirm } = open.draft();
  confirm();
  return readRecord(storedPlayOf(change)).value;
}
