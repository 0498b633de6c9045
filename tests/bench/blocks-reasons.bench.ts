import { finish } from '../../src/core/contract/coach';
import { coach } from '../../src/games/blocks/coach';
import { review } from '../../src/games/blocks/coach/review';
import { journey } from '../../src/games/blocks/journey';
import { players } from '../../src/games/blocks/stops/players';
import { casual, played } from '../games/blocks/played';
import { countingContext } from '../support/solver-context';

function measure(report, name, games) {
  const times = [];
  const reasons: string[] = games.flatMap(({ states }) => {
    const start = performance.now();
    const { mistakes } = finish(review(states));
    times.push(performance.now() - start);
    return mistakes.map(({ reason }) => reason.why);
  });
  const count = (why) => reasons.filter((other) => other === why).length;
  const explained = reasons.length - count('cost');
  report(`${name}, moments with a reason`, `${explained} of ${reasons.length}`, explained >= 0.8 * reasons.length);
  report(`${name}, reasons`, [...new Set(reasons)].map((why) => `${why} ${count(why)}`).join(', '));
  const slowest = Math.max(...times);
  const pieces = games[times.indexOf(slowest)].turns.length;
  report(`${name}, slowest review`, `${Math.round(slowest)} ms, ${pieces} pieces`, slowest < 5000);
  const lengths = games.map(({ turns }) => turns.length);
  const most = Math.max(...lengths);
  report(`${name}, the longest`, `${Math.round(times[lengths.indexOf(most)])} ms, ${most} pieces`);
}

export function run(report) {
  const setups = ['marathon 1', 'marathon 2', 'zen 3', 'classic 4', 'sprint 5', 'daily 6 18362905'];
  const games = [30, 80, 150, 250].flatMap((noise) => setups.map((setup) => played(setup, casual(noise), noise, 200)));
  const strong = (state, random) =>
    random.below(3) === 0 ? casual(80)(state, random) : finish(coach.hint(state, 0, countingContext())).moves;
  measure(report, 'Games', [...games, played('marathon 2', strong, 3, 1000)]);
  const stops = journey.stops.filter((_, index) => index % 2 === 0);
  const playerAt = (index) => (index % 2 === 0 ? players.lookahead : players.greedy);
  measure(
    report,
    'Stops',
    stops.map(({ setup }, index) => played(setup, playerAt(index))),
  );
}
