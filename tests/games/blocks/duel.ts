import { finish } from '../../../src/core/contract/coach';
import { startPlay } from '../../../src/core/engine/play';
import { coach } from '../../../src/games/blocks/coach';
import { rules } from '../../../src/games/blocks/rules';

export const hinted = (state) => finish(coach.hint(state, 0, undefined)).moves;

export const newPlay = (setup) => startPlay(rules, setup);

/** A game by a player who takes `pace` milliseconds over each piece, for ten minutes at most. */
export function paced(setup, pace, player) {
  const play = newPlay(setup);
  while (play.snapshot.time < 600_000) {
    play.advance(play.snapshot.time + pace);
    if (play.snapshot.state.outcome !== 'playing') break;
    for (const move of player(play.snapshot.state)) play.move(move);
  }
  return play;
}
