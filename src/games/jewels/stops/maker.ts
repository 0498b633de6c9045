import type { Search } from '../../../core/contract/coach';
import type { Setup } from '../../../core/contract/rules';
import { type Draft, type SimulatedPlayer, type StopMaker, STYLES } from '../../../core/contract/stop-maker';
import { hashText, Random } from '../../../core/random';
import { unwrap } from '../../../core/result';
import { between, easeAt } from '../../../core/stops/levels';
import { playOut, quantile, type Try } from '../../../core/stops/play-out';
import { carriedBy, foresee } from '../coach/sight';
import { rules } from '../rules';
import { IVY } from '../rules/board';
import { formatSwap } from '../rules/notation';
import type { State } from '../rules/state';
import { designFor } from './designs';
import { fill } from './fill';
import { players } from './players';

const SWAPS = { least: [7, 12], most: 32 } as const;
const TRIES = { forLimit: 3, forLine: 12 };
const MARK_STEP = 100;

interface Position extends Draft {
  readonly start: State;
}

function* triesAt(start: State, player: SimulatedPlayer<State>, count: number, random: Random): Search<Try<State>[]> {
  const tries: Try<State>[] = [];
  while (tries.length < count) {
    tries.push(playOut(rules, start, player, random));
    yield tries.length / count;
  }
  return tries;
}

/** The swaps within which the simulated players win as often as the level asks. */
function* limitFor(start: State, level: number, random: Random): Search<number> {
  const needed: number[] = [];
  for (const style of STYLES) {
    const tries = yield* triesAt(start, players[style], TRIES.forLimit, random);
    needed.push(...tries.map(({ line }) => line.length));
  }
  // At the very easiest, even play with no thought should have swaps in hand.
  const spare = Math.max(0, Math.round(between(8, -32, level)));
  return Math.min(SWAPS.most, quantile(needed, easeAt(level)) + spare);
}

/** A first swap that cuts ivy, or that a conveyor makes more of, with the jewels in sight. */
function openingOf(start: State): string | undefined {
  const swap = start.possible.find((each) => {
    const sight = foresee(start, each);
    return carriedBy(sight).length > 0 || start.board.some((piece, cell) => piece === IVY && sight.board[cell] !== IVY);
  });
  return swap && formatSwap(swap);
}

/** A setup without its jewels and its counts. */
function layoutOf(setup: Setup): string {
  const [mode, , board] = setup.split(' ');
  return mode.replace(/\d/g, '') + board.replace(/[\da-v]/g, '.');
}

export const maker: StopMaker<Position> = {
  compared: 2,
  mostDraws: 60,
  tries: 2,
  *draw(slot, random) {
    const generous = fill(designFor(slot, random), SWAPS.most, random);
    const dealt = rules.start(generous ?? '');
    if (!generous || !dealt.ok || (slot.isLesson && !openingOf(dealt.value))) return undefined;
    const limit = yield* limitFor(dealt.value, slot.level, random);
    // A stop that is over in a few swaps is won by luck, and one that needs more than the most would drag.
    if (limit < between(...SWAPS.least, slot.level) || (limit === SWAPS.most && slot.level > 0.3)) return undefined;
    const setup = generous.replace(`stop,${SWAPS.most}`, `stop,${limit}`);
    return { setup, start: unwrap(rules.start(setup)) };
  },
  twinOf: (other) => (draft) => layoutOf(draft.setup) === layoutOf(other),
  passes: ({ start }, style, random) => playOut(rules, start, players[style], random).isWon,
  *complete({ setup, start }, { isLesson }) {
    const opening = isLesson ? openingOf(start) : undefined;
    const player: SimulatedPlayer<State> = (state, random) =>
      opening && state.swaps === 0 ? [opening] : players.lookahead(state, random);
    const tries = yield* triesAt(start, player, TRIES.forLine, new Random(hashText(setup)));
    const wins = tries.filter(({ isWon }) => isWon).sort((a, b) => b.end.score - a.end.score);
    // A deal that is so seldom won may have only one lucky line.
    if (wins.length < 2) return undefined;
    const scores = wins.map(({ end }) => end.score);
    const rounded = (score: number): number => score - (score % MARK_STEP);
    const three = rounded(quantile(scores, 0.7));
    const two = rounded(Math.min(0.8 * three, quantile(scores, 0.25)));
    return { setup, marks: [two, three], line: wins[0].line };
  },
};
