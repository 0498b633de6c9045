// Simulated players at stops, under the real rules and with no undo.
import { stop as stopKind } from '../../src/app/kinds/stop';
import { playTurn } from '../../src/core/engine/line';
import { isOver } from '../../src/core/engine/replay';
import { Random } from '../../src/core/random';
import { resultOf } from '../../src/core/records/summary';
import { freshPlay } from './games';

const parts = import.meta.glob('../../src/games/*/stops/{maker,players}.ts', { eager: true });

export const makerOf = (id) => parts[`../../src/games/${id}/stops/maker.ts`].maker;
export const playersOf = (id) => parts[`../../src/games/${id}/stops/players.ts`].players;

/** The stars that one try earns. In a game that cannot be lost, it gives up at about three times the line's length. */
export function starsOfTry(game, { setup, line, marks }, nextTurn) {
  const play = freshPlay(game, setup);
  const most = game.flow.busy ? Infinity : 3 * line.length + 10;
  for (let turn = 0; turn < most && !isOver(game.rules, play.snapshot.state); turn++) {
    const moves = nextTurn(play.snapshot.state, turn);
    if (moves.length === 0 || !playTurn(game, play, moves)) break;
  }
  const { state } = play.snapshot;
  const variant = game.scoring.variant(game.scoring.variantOf(state));
  return stopKind.starsFor(variant, { marks }, resultOf(game.rules.status(state)));
}

export const starsOfLine = (game, stop) => starsOfTry(game, stop, (_, turn) => stop.line[turn]?.split(' ') ?? []);

/** The fraction of seeded tries that win. */
export function passRate(game, stop, player, tries) {
  const randoms = Array.from({ length: tries }, (_, seed) => new Random(seed + 1));
  return randoms.filter((random) => starsOfTry(game, stop, (state) => player(state, random)) > 0).length / tries;
}
