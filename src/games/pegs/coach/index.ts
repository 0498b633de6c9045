import type { Coach } from '../../../core/contract/coach';
import { ok } from '../../../core/result';
import { parsePosition } from '../rules/notation';
import { enquire, patienceFor, surveyOf } from './patience';
import { planFor } from './plans';
import { review } from './review';
import { rules, type State } from '../rules';
import { solve } from './solve';
import { hintFrom, liveLine, rewindText } from './words';

const VERDICT_MS = 400;
const TALLY_MS = 700;
const JUDGE_MS = 1500;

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
    const standing = yield* enquire(state, bench, {
      ms: VERDICT_MS,
      *ask(survey, ms) {
        const verdict = yield* survey.verdict(state, ms);
        return verdict === 'winnable' ? yield* survey.tally(state, TALLY_MS) : verdict;
      },
      isSure: (answer) => answer !== 'unsure',
    });
    return liveLine(standing);
  },

  *rewind(states, bench) {
    const turning = yield* enquire(states[0], bench, {
      ms: patienceFor(states[0], VERDICT_MS),
      ask: (survey, ms) => survey.turning(states, ms),
      isSure: ({ isProven }) => isProven,
    });
    return { turn: turning.turn < 0 ? undefined : turning.turn, reason: rewindText(turning, states.length - 1) };
  },

  review,

  *judge(state, move, { better }, bench) {
    if (better.moves[0] === move) return { good: true, reason: TRIES.winnable };
    const after = rules.play(state, move, 0)?.state;
    if (!after) return { good: false, reason: 'That is not a jump here.' };
    const verdict = yield* (yield* surveyOf(state, bench)).verdict(after, patienceFor(state, JUDGE_MS));
    return { good: verdict === 'winnable', reason: TRIES[verdict] };
  },

  *solve(position, ms, bench) {
    const board = parsePosition(position);
    return board.ok ? ok(yield* solve(board.value, ms, bench)) : board;
  },
};
