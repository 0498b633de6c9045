import { plainContext } from '../../src/cli/plain-context';
import { finish } from '../../src/core/contract/coach';
import { Random } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import { coach } from '../../src/games/fifteen/coach';
import { trainer } from '../../src/games/fifteen/coach/training';
import { journey } from '../../src/games/fifteen/journey';
import { rules } from '../../src/games/fifteen/rules';
import { legalMoves, mixed, playedLikeAPerson } from '../games/fifteen/support';

/** Time on the processor, so that a busy machine gives the same answers. */
const now = () => process.cpuUsage().user / 1000;
const context = plainContext(now);

function timed(times, search) {
  const start = now();
  const answer = finish(search);
  times.push(Math.round(now() - start));
  return answer;
}

const spread = (times) =>
  `median ${times.toSorted((a, b) => a - b)[times.length >> 1]} ms, most ${Math.max(...times)} ms`;

function explained(kinds) {
  const counts = [...new Set(kinds)].map((kind) => `${String(kind)} ${kinds.filter((each) => each === kind).length}`);
  return `${kinds.filter((kind) => kind !== 'slip').length} of ${kinds.length} (${counts.join(', ')})`;
}

function reviews(report, name, starts) {
  const kinds = [];
  const times = [];
  const searches = [];
  const puzzles = [];
  for (const [seed, start] of starts.entries()) {
    const { states, moves } = playedLikeAPerson(start, seed + 1);
    kinds.push(...timed(times, coach.review(states, moves, context)).mistakes.map(({ reason }) => reason.kind));
    puzzles.push(timed(searches, trainer.puzzleFrom(states, moves, context)));
  }
  report(`${name}, moments with a reason`, `${explained(kinds)}; ${spread(times)}`);
  report(`${name}, games made puzzles`, `${puzzles.filter(Boolean).length} of ${puzzles.length}; ${spread(searches)}`);
}

function puzzles(report) {
  const times = [];
  const checks = [];
  const misses = [];
  const kinds = [];
  for (let rating = 400; rating <= 2200; rating += 75) {
    const puzzle = timed(times, trainer.puzzle(rating, new Random(rating)));
    const start = unwrap(rules.start(puzzle.setup));
    misses.push(Math.abs(puzzle.rating - rating));
    kinds.push(
      ...legalMoves(start).flatMap((move) => timed(checks, trainer.check(start, move, context))?.reason.kind ?? []),
    );
  }
  const worst = Math.max(...misses);
  report('Training puzzles', `at most ${worst} from the rating asked; ${spread(times)}`, worst <= 150);
  report('Wrong first turns with a reason', `${explained(kinds)}; ${spread(checks)}`);
}

export function run(report) {
  const dealt = (side, count) => Array.from({ length: count }, (_, seed) => mixed(side, side, seed));
  const stops = journey.stops.slice(0, 50).filter((_, n) => n % 3 === 0);
  reviews(
    report,
    'Stops',
    stops.map(({ setup }) => unwrap(rules.start(setup))),
  );
  reviews(report, '3 × 3', dealt(3, 20));
  reviews(report, '4 × 4', dealt(4, 3));
  reviews(report, '5 × 5', dealt(5, 1));
  puzzles(report);
}
