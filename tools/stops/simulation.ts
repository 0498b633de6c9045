import type { Game } from '../../src/core/contract/game';
import type { Stop } from '../../src/core/contract/journey';
import type { Move } from '../../src/core/contract/rules';
import { playTurn } from '../../src/core/engine/line';
import { type Play, startPlay } from '../../src/core/engine/play';
import { isOver } from '../../src/core/engine/replay';
import { Random } from '../../src/core/random';
import type { PassRates } from './select';

/** Chooses one turn's moves from what a player can see. With none, it gives up. */
export type SimulatedPlayer<State = unknown> = (state: State, random: Random) => readonly Move[];

/** Exported as `players` by each game's `players.ts`. */
export interface SimulatedPlayers<State = unknown> {
  readonly random: SimulatedPlayer<State>;
  readonly greedy: SimulatedPlayer<State>;
  readonly lookahead: SimulatedPlayer<State>;
}

/** A try that has not won by then has failed, in a game that cannot be lost. */
const turnLimit = ({ line }: Pick<Stop, 'line'>): number => 3 * line.length + 10;

export function startOf({ rules }: Game, setup: string): Play {
  return startPlay(rules, setup);
}

/** The fraction of seeded tries that win, with no undo. */
export function passRate(
  game: Game,
  stop: Pick<Stop, 'setup' | 'line'>,
  player: SimulatedPlayer,
  tries: number,
): number {
  let wins = 0;
  for (let seed = 1; seed <= tries; seed++) {
    const play = startOf(game, stop.setup);
    const random = new Random(seed);
    for (let turn = 0; turn < turnLimit(stop) && !isOver(game.rules, play.snapshot.state); turn++) {
      const moves = player(play.snapshot.state, random);
      if (moves.length === 0 || !playTurn(game, play, moves)) break;
    }
    if (game.rules.status(play.snapshot.state).outcome === 'won') wins++;
  }
  return wins / tries;
}

export function passRatesOf<State>(
  game: Game,
  stop: Pick<Stop, 'setup' | 'line'>,
  players: SimulatedPlayers<State>,
  tries: number,
): PassRates {
  const rateOf = (player: SimulatedPlayer<State>): number => passRate(game, stop, player as SimulatedPlayer, tries);
  return { lookahead: rateOf(players.lookahead), greedy: rateOf(players.greedy) };
}
