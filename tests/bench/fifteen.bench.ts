import { finish } from '../../src/core/contract/coach';
import { Random } from '../../src/core/random';
import { isSolved, slide, solvedBoard, manhattan, randomWalk } from '../../src/games/fifteen/rules/board';
import { dealer } from '../../src/games/fifteen/deal';
import { formatPosition } from '../../src/games/fifteen/rules/notation';
import { rules } from '../../src/games/fifteen/rules';
import { solveByEdges } from '../../src/games/fifteen/coach/solver/edges';
import { bestBound } from '../../src/games/fifteen/coach/solver/search';
import { plainContext } from '../../src/cli/plain-context';
import { statesAlong } from '../games/fifteen/support';
import { wordedCoach } from '../support/words';

const coach = wordedCoach('fifteen');

const context = plainContext();
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const deal = (side, seed) =>
  rules.start(finish(dealer.deal({ mode: `${side}x${side}` }, new Random(seed), 'upright')).setup).value;

function timed(search) {
  const began = performance.now();
  const answer = finish(search);
  return { answer, ms: performance.now() - began };
}

function solveAll(boards, budget) {
  const runs = boards.map((board) => timed(coach.solve(formatPosition(board), budget, context)));
  const lines = runs.map(({ answer }) => answer.value);
  const solved = lines.filter(({ moves }, index) => isSolved(slide(boards[index], moves))).length;
  const proven = lines.filter(({ optimal }) => optimal).length;
  const length = mean(lines.map(({ moves }) => moves.length)).toFixed(1);
  const ms = runs.map((run) => run.ms);
  const figure = `${solved} solved, ${proven} proven, ${length} moves on average; mean ${mean(ms).toFixed(0)} ms, slowest ${Math.max(...ms).toFixed(0)} ms`;
  return { figure, solved, proven };
}

function solver(report) {
  const solved = solvedBoard({ width: 4, height: 4 });
  report('4 × 4 tables', `${timed(bestBound(solved, context)).ms.toFixed(0)} ms`);
  const mixed = times(100, (seed) => slide(solved, randomWalk(solved, 5000 + seed, new Random(seed))));
  const random = solveAll(mixed, 5000);
  report('100 random 4 × 4, 5 s each', random.figure, random.proven === 100);
  for (const [side, count] of [
    [3, 100],
    [4, 100],
    [5, 20],
    [6, 20],
  ]) {
    const deals = times(count, (seed) => deal(side, seed));
    const { figure, solved } = solveAll(deals, 900);
    const method = mean(deals.map((board) => finish(solveByEdges(board)).length)).toFixed(0);
    report(
      `${count} deals of ${side} × ${side}, 900 ms each`,
      `${figure}; the method alone takes ${method}`,
      solved === count,
    );
  }
}

function reviews(report) {
  const runs = times(10, (seed) => {
    const moves = finish(solveByEdges(deal(4, seed)));
    return timed(coach.review(statesAlong(deal(4, seed), moves), moves, context));
  });
  const exact = runs.filter(({ answer }) => answer.exact).length;
  report(
    '10 reviews of 4 × 4 games played by the method',
    `${exact} exact, mean ${mean(runs.map(({ ms }) => ms)).toFixed(0)} ms`,
  );
}

/** The most that heap and buffers grow, garbage included, while the tables are built and the widest beams run. */
function memory(report) {
  const used = () => process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  const search = coach.solve(formatPosition(deal(6, 0)), 6000, plainContext());
  const before = used();
  let most = 0;
  while (!search.next().done) most = Math.max(most, (used() - before) / 2 ** 20);
  report('Memory for 6 s on a 6 × 6', `${most.toFixed(0)} MB`, most <= 150);
}

function dealing(report) {
  for (const side of [3, 4, 5, 6]) {
    // A tile dropped anywhere is on average this far from home.
    const even = ((side * side - 1) * 2 * (side * side - 1)) / (3 * side);
    const share = mean(times(200, (seed) => manhattan(deal(side, seed)))) / even;
    report(`${side} × ${side} deals' distance from home`, `${(100 * share).toFixed(0)}% of a random arrangement's`);
  }
  const slowest = Math.max(...times(365, (day) => timed(dealer.daily(new Random(day), '')).ms));
  report('Slowest of 365 dailies', `${slowest.toFixed(0)} ms`, slowest < 1000);
}

export function run(report) {
  memory(report);
  solver(report);
  reviews(report);
  dealing(report);
}
