import { cellAt } from '../../core/cell';
import type { ByTurns, Duo, Race } from '../../core/contract/duo';
import { unwrap } from '../../core/result';
import { formatCount } from '../../text/format';
import { counted } from '../../text/readouts';
import { dealer } from './deal';
import { game } from './game';
import { dealForTurns, opponent } from './last-jump';
import * as t from './locales/duo';
import * as solo from './locales/game';
import { rules, type State } from './rules';
import { legalJumps } from './rules/board';
import { formatJump, formatPosition } from './rules/notation';

/** The next jump is the rival's, so it continues no chain. The last jump is a win, however many pegs are left. */
const handedOver = (state: State): State => ({
  ...state,
  mover: undefined,
  outcome: state.outcome === 'playing' ? 'playing' : 'won',
});

const sharedBoard: typeof game = {
  ...game,
  rules: {
    ...rules,
    play(state, move, at) {
      const step = rules.play(state, move, at);
      return step && { ...step, state: handedOver(step.state) };
    },
  },
  controls: {
    ...game.controls,
    read(gesture, input, context) {
      const reaction = game.controls.read(gesture, input, context);
      // In solo play a peg that can jump again stays lifted.
      return reaction.moves ? { ...reaction, gesture: { ...reaction.gesture, chosen: undefined } } : reaction;
    },
  },
  display: {
    ...game.display,
    goal: t.turnsRule,
    readouts: ({ pegs }) => [counted('pegs', solo.pegs(), pegs)],
    ending: () => ({ title: t.lastJumpTitle(), text: t.lastJump() }),
  },
};

const turns: ByTurns<State> = {
  board: sharedBoard,
  rule: t.turnsRule,
  deal: dealForTurns,
  coach: opponent,
  cellsOf: (state, move) =>
    legalJumps(state)
      .filter((jump) => formatJump(state, jump) === move)
      .flatMap(({ from, to }) => [cellAt(state, from), cellAt(state, to)]),
};

const race: Race<State> = {
  board: game,
  rule: t.raceRule,
  *deal(random) {
    const { setup } = yield* dealer.deal({ mode: 'puzzle', grade: 'medium' }, random, 'upright');
    const puzzle = unwrap(rules.start(setup));
    // A goal hole would count for nothing here.
    return `${puzzle.variant} ${formatPosition({ ...puzzle, finish: undefined })}`;
  },
  merit: ({ pegs }) => -pegs,
  figure: ({ pegs }) => formatCount(pegs),
};

export const duo: Duo<State> = { turns, race };
