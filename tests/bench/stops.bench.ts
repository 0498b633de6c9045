import { STOPS_IN_REGION } from '../../src/core/contract/journey';
import { GAMES } from '../support/games';
import { passRate, playersOf } from '../support/simulation';

const TRIES = 20;

export function run(report) {
  for (const { id, game, journey } of GAMES.filter(({ id }) => id === (process.env.GAME ?? id))) {
    for (const [name, player] of Object.entries(playersOf(id))) {
      const rates = journey.stops.map((stop) => passRate(game, stop, player, TRIES));
      const percent = (from, count) =>
        `${Math.round((100 * rates.slice(from, from + count).reduce((a, b) => a + b)) / count)}%`;
      const regions = [0, 1, 2, 3, 4, 5].map((region) => percent(region * STOPS_IN_REGION, STOPS_IN_REGION));
      report(`${id}, ${name} player passes`, `first three ${percent(0, 3)}; by region ${regions.join(' ')}`);
    }
  }
}
