import type { Coach } from '../../core/coach';
import { accept } from '../../core/result';
import { parsePosition } from './notation';
import { planFor, solverFor } from './plans';
import { review, surveyOf, verdictMs } from './review';
import { rules, type State } from './rules';
import { solve } from './solve';
import { tableAtHand, tableMayHelp } from './solver/table-use';
import { Survey } from './survey';
import { hintFrom, liveLine, rewindText } from './words';

const LIVE_VERDICT_MS = 500;
const LIVE_TALLY_MS = 700;

const TRIES = {
  winnable: 'Yes: that keeps it winnable.',
  lost: 'That loses too. Try another jump.',
  unsure: 'The coach found no win after that. Try another jump.',
};

export const coach: Coach<State> = {
  *hint(state, ms, bench) {
    return hintFrom(state, yield* planFor(state, ms, bench));
  },

  *assess(state, bench) {
    const central = tableAtHand(state, bench);
    let survey = new Survey(solverFor(state, central, bench), bench);
    let verdict = yield* survey.verdict(state, LIVE_VERDICT_MS);
    if (verdict === 'unsure' && !central && tableMayHelp(state)) {
      survey = yield* surveyOf(state, bench);
      verdict = yield* survey.verdict(state, LIVE_VERDICT_MS);
    }
    return liveLine(verdict === 'winnable' ? yield* survey.tally(state, LIVE_TALLY_MS) : verdict);
  },

  *rewind(states, bench) {
    const survey = yield* surveyOf(states[0], bench);
    const turning = yield* survey.turning(states, verdictMs(states[0]));
    return { turn: turning.turn < 0 ? undefined : turning.turn, text: rewindText(turning, states.length - 1) };
  },

  review,

  *judge(state, move, { better }, bench) {
    if (better.moves[0] === move) return { good: true, text: TRIES.winnable };
    const after = rules.play(state, move, 0)?.state;
    if (!after) return { good: false, text: 'That is not a jump here.' };
    const verdict = yield* (yield* surveyOf(state, bench)).verdict(after, 2 * verdictMs(state));
    return { good: verdict === 'winnable', text: TRIES[verdict] };
  },

  *solve(position, ms, bench) {
    const board = parsePosition(position);
    return board.ok ? accept(yield* solve(board.value, ms, bench)) : board;
  },
};
