// Makes a thousand stops of each game, half for a weak player and half for a strong one, and replays every line.
import { GAMES } from '../support/games';
import { median, ms, percentile } from '../support/measure';
import { starsOfLine } from '../support/simulation';
import { SLIPS, travel } from '../support/travellers';

const STOPS = Number(process.env.STOPS ?? 1000);
/** The stops that it takes to find a player, which are reported apart. */
const FINDING = 30;
const LONGEST_MS = 3000;

const share = (stops) => stops.filter(({ hasPassed }) => hasPassed).length / stops.length;
const percent = (part) => `${Math.round(100 * part)}%`;
const byIdea = (stops, say) =>
  [...new Set(stops.map(({ slot }) => slot.idea))]
    .sort((a, b) => a - b)
    .map((idea) => say(stops.filter(({ slot }) => slot.idea === idea)))
    .join(' ');

export function run(report) {
  for (const entry of GAMES.filter(({ id }) => id === (process.env.GAME ?? id))) {
    const { id, game } = entry;
    const all = Object.entries(SLIPS[id]).flatMap(([name, slips], seed) => {
      const stops = [...travel(entry, slips, STOPS / 2, seed)];
      const settled = stops.slice(FINDING);
      const level = median(settled.map(({ slot }) => slot.level)).toFixed(2);
      const figure = `${percent(share(settled))} at level ${level}; ${percent(share(stops.slice(0, FINDING)))} of the first ${FINDING}`;
      report(`${id}, ${name} player passes`, figure, Math.abs(share(settled) - 0.75) <= 0.05);
      report(
        '  by idea, of how many',
        byIdea(settled, (some) => `${percent(share(some))}/${some.length}`),
      );
      return stops;
    });
    const sound = all.filter(({ stop }) => starsOfLine(game, stop) === 3).length;
    report(`${id}, lines that earn three stars`, `${sound} of ${all.length}`, sound === all.length);
    const times = all.map((stop) => stop.ms);
    const spread = `median ${ms(median(times))}, 95% ${ms(percentile(times, 0.95))}, most ${ms(Math.max(...times))}`;
    report(`${id}, making a stop`, spread, Math.max(...times) < LONGEST_MS);
  }
}
