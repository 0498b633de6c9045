import { finish } from '../../src/core/contract/coach';
import { review } from '../../src/games/jewels/coach/review';
import { journey } from '../../src/games/jewels/journey';
import { casual, played, setupOf } from '../games/jewels/played';

function measure(report, name, setups) {
  const times = [];
  const reviews = setups.map((setup, seed) => {
    const [states, moves] = played(setup, casual, { seed });
    const start = performance.now();
    const found = finish(review(states, moves));
    times.push(performance.now() - start);
    return found;
  });
  const reasons: string[] = reviews.flatMap(({ mistakes }) => mistakes.map(({ reason }) => reason.why));
  const count = (why) => reasons.filter((other) => other === why).length;
  const explained = reasons.length - count('cost');
  const swaps = reviews.map(({ summary }) => summary.judged);
  report(`${name}, moments with a reason`, `${explained} of ${reasons.length}`, explained >= 0.8 * reasons.length);
  report(`${name}, reasons`, [...new Set(reasons)].map((why) => `${why} ${count(why)}`).join(', '));
  const slowest = Math.max(...times);
  report(
    `${name}, slowest review`,
    `${Math.round(slowest)} ms, ${swaps[times.indexOf(slowest)]} swaps`,
    slowest < 5000,
  );
}

export function run(report) {
  const deals = (mode, length) => Array.from({ length }, (_, seed) => setupOf(mode, seed));
  measure(report, 'Thirty Moves', deals('thirty', 20));
  measure(report, 'Levels', deals('levels', 2));
  measure(
    report,
    'Stops',
    journey.stops.map(({ setup }) => setup),
  );
}
