import { STOPS_IN_REGION } from '../../src/core/contract/journey';
import { passRate } from '../../tools/stops/simulation';
import { gameNamed } from '../support/games';

const journeys = import.meta.glob('../../src/games/*/journey/index.ts', { import: 'journey', eager: true });
const players = import.meta.glob('../../tools/stops/*/players.ts', { import: 'players', eager: true });
const TRIES = 20;

export function run(report) {
  for (const [path, { stops }] of Object.entries(journeys)) {
    const id = path.split('/').at(-3);
    if (id !== (process.env.GAME ?? id)) continue;
    for (const [name, player] of Object.entries(players[`../../tools/stops/${id}/players.ts`])) {
      const rates = stops.map((stop) => passRate(gameNamed(id).game, stop, player, TRIES));
      const percent = (from, count) =>
        `${Math.round((100 * rates.slice(from, from + count).reduce((a, b) => a + b)) / count)}%`;
      const regions = [0, 1, 2, 3, 4, 5].map((region) => percent(region * STOPS_IN_REGION, STOPS_IN_REGION));
      report(`${id}, ${name} player passes`, `first three ${percent(0, 3)}; by region ${regions.join(' ')}`);
    }
  }
}
