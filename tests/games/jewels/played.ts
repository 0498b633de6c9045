import { Recording } from '../../../src/core/engine/recording';
import { startPlay } from '../../../src/core/engine/play';
import { isOver } from '../../../src/core/engine/replay';
import { finish } from '../../../src/core/contract/coach';
import { Random } from '../../../src/core/random';
import { dealer } from '../../../src/games/jewels/deal';
import { rules } from '../../../src/games/jewels/rules';
import { greedySwap } from '../../../src/games/jewels/rules/baseline-bot';
import { formatSwap } from '../../../src/games/jewels/rules/notation';
import { isFalling } from '../../../src/games/jewels/rules/state';
import { players } from '../../../src/games/jewels/stops/players';

export const setupOf = (mode, seed) => finish(dealer.deal({ mode }, new Random(seed), 'upright')).setup;

/** Goes for the best first match, but one time in three takes whichever swap it sees first. */
export function casual(state, random) {
  if (random.below(3) === 0) return formatSwap(random.pick(state.possible));
  return state.config.mode === 'stop' ? players.greedy(state, random)[0] : formatSwap(greedySwap(state, random));
}

/** A whole game, as review is given it. A hasty player does not wait for the board to settle. */
export function played(setup, choose, { seed = 1, think = 1000, isHasty = false } = {}) {
  const play = startPlay(rules, setup);
  const random = new Random(seed);
  while (!isOver(rules, play.snapshot.state)) {
    const { state, time } = play.snapshot;
    const canSwap = state.phase === 'open' && state.possible.length > 0 && (isHasty || !isFalling(state));
    if (canSwap) play.move(choose(state, random));
    play.advance(canSwap ? time + think : rules.wakeAt(state));
  }
  return new Recording(rules, play.history).statesAndMoves;
}
