import { ok, err } from '../../src/core/result';
import { SavedPlay, unplayed } from '../../src/core/records/saved-play';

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
      outcome: total >= target ? 'won' : total < 0 ? 'over' : 'playing',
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
  let [ids, date] = [0, start];
  return {
    build: 'test',
    device: () => device,
    date: () => date++,
    newId: () => `${device}${++ids}`,
    nameOf: (player) => player,
  };
}

export function openCounter(env, { setup = '1000000', player = 'ann', occasion = { kind: 'ordinary' } } = {}) {
  return SavedPlay.start(counter, { player, game: 'counter', occasion, line: unplayed(setup), origin: 'dealt' }, env)
    .value;
}

/** Makes each character of `moves` as a move, a second apart. */
export function playOn(open, moves) {
  for (const move of moves) {
    open.play.advance(open.play.snapshot.time + 1000);
    open.play.move(move);
    open.settle();
  }
  return open;
}

/** Saves nowhere, and returns the play as it would have been stored. */
export function recordOf(open) {
  const { change, confirm } = open.draft();
  confirm();
  return { summary: change.summary, line: { ...open.play.line, log: [...open.play.log] } };
}
