import { GAME_IDS, loadExtras } from '../../src/app/games';
import { STRENGTHS } from '../../src/core/contract/duo';
import { playRounds, strongerWins } from '../support/duel';

/** Seeds that the deals were not tuned on. */
const FIRST_SEED = 1_000_001;
const BETWEEN_EQUALS = 1000;
const BETWEEN_OTHERS = 200;

const percent = (part) => `${(100 * part).toFixed(1)}%`;

export async function run(report) {
  for (const game of GAME_IDS) {
    const { duo } = await loadExtras(game);
    if (!duo.turns && !duo.race.coach) continue;
    // In a race nobody goes first.
    const count = duo.turns ? BETWEEN_EQUALS : BETWEEN_OTHERS / 10;
    const equals = STRENGTHS.map((strength) => playRounds(duo, [strength, strength], count, FIRST_SEED));
    const each = (format) => equals.map(format).join(', ');
    if (duo.turns) {
      report(
        `${game}: going first wins 45 to 55% between equals, at each strength`,
        `${each(({ wins }) => percent(wins))}; drawn ${each(({ draws }) => percent(draws))}`,
        equals.every(({ wins }) => wins >= 0.45 && wins <= 0.55),
      );
    }
    const edges = [2, 3].map((strength) => strongerWins(duo, strength, strength - 1, BETWEEN_OTHERS));
    report(
      `${game}: each strength beats the one below`,
      `${edges.map(percent).join(', ')}; ${each(({ moves }) => moves.toFixed(0))} moves in ${each(({ seconds }) => seconds.toFixed(0))} s`,
      edges.every((edge) => edge > 0.6),
    );
  }
}
