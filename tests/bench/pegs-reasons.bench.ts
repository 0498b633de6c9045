import { plainContext } from '../../src/cli/plain-context';
import { finish } from '../../src/core/contract/coach';
import { Random } from '../../src/core/random';
import { coach } from '../../src/games/pegs/coach';
import { CENTRAL_TABLE } from '../../src/games/pegs/coach/solver/central';
import { trainer } from '../../src/games/pegs/coach/training';
import { dealer } from '../../src/games/pegs/deal';
import { journey } from '../../src/games/pegs/journey';
import { players } from '../../src/games/pegs/stops/players';
import { playOut, startOf, stateOf } from '../games/pegs/support';

const BARE = ['lost', 'unproven', 'slower'];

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

function reviews(report, name, starts) {
  const kinds = [];
  const times = [];
  const searches = [];
  const puzzles = [];
  for (const [seed, start] of starts.entries()) {
    const random = new Random(seed + 1);
    const player = seed % 2 ? players.greedy : players.lookahead;
    const { states, moves, end } = playOut(start, (state) => player(state, random)[0]);
    kinds.push(...timed(times, coach.review(states, moves, context)).mistakes.map(({ reason }) => reason.kind));
    if (end.pegs > 1) puzzles.push(timed(searches, trainer.puzzleFrom(states, moves, context)));
  }
  const counts = [...new Set(kinds)].map((kind) => `${String(kind)} ${kinds.filter((each) => each === kind).length}`);
  const explained = kinds.filter((kind) => !BARE.includes(kind)).length;
  report(`${name}, moments with a reason`, `${explained} of ${kinds.length} (${counts.join(', ')}); ${spread(times)}`);
  report(`${name}, losses made puzzles`, `${puzzles.filter(Boolean).length} of ${puzzles.length}; ${spread(searches)}`);
}

function puzzles(report) {
  const times = [];
  const misses = [];
  for (let rating = 400; rating <= 2200; rating += 50)
    misses.push(Math.abs(timed(times, trainer.puzzle(rating, new Random(rating))).rating - rating));
  const worst = Math.max(...misses);
  report('Training puzzles', `at most ${worst} from the rating asked; ${spread(times)}`, worst <= 150);
}

export function run(report) {
  const stops = journey.stops.slice(3, 52).map(({ setup }) => stateOf(setup));
  const dealt = Array.from({ length: 24 }, (_, seed) => {
    const grade = ['easy', 'medium', 'hard'][seed % 3];
    return stateOf(finish(dealer.deal({ mode: 'puzzle', grade }, new Random(seed), 'upright')).setup);
  });
  finish(context.need(CENTRAL_TABLE));
  reviews(report, 'Stops', stops);
  reviews(report, 'Dealt puzzles', dealt);
  reviews(report, 'Triangle', Array(16).fill(startOf('triangle')));
  puzzles(report);
}
