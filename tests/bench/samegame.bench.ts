import { finish } from '../../src/core/contract/coach';
import { Random } from '../../src/core/random';
import { dealer } from '../../src/games/samegame/daily';
import { clearableBoard, randomBoard } from '../../src/games/samegame/deal';
import { rules } from '../../src/games/samegame/rules';
import { formatSetup } from '../../src/games/samegame/rules/setup';
import { bestLine } from '../../src/games/samegame/coach/solver/search';
import { plainContext } from '../../src/cli/plain-context';

const REGULAR = { width: 10, height: 14, shapes: 4 };
const TOURNAMENT = { width: 15, height: 15, shapes: 5 };
const LARGEST = { width: 26, height: 26, shapes: 5 };

const nameOf = ({ width, height, shapes }) => `${width} × ${height}, ${shapes} shapes`;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Seeds apart from those that the solver was trained and tuned on. */
function timed(count, work) {
  return Array.from({ length: count }, (_, index) => {
    const began = performance.now();
    return { ...work(new Random(500_000 + index)), ms: performance.now() - began };
  });
}

function likeShare({ width, cells }) {
  const pairs = cells.flatMap((shape, index) => [
    ...((index + 1) % width > 0 ? [shape === cells[index + 1]] : []),
    ...(index + width < cells.length ? [shape === cells[index + width]] : []),
  ]);
  return mean(pairs.map(Number));
}

function reportTimes(report, measure, runs, budget) {
  const times = runs.map(({ ms }) => ms);
  const slowest = Math.max(...times);
  report(measure, `mean ${mean(times).toFixed(1)} ms, slowest ${slowest.toFixed(0)} ms`, slowest < budget);
}

function dealing(report, layout) {
  const deals = timed(200, (random) => finish(clearableBoard(layout, random)));
  const share = 100 * mean(deals.map(({ board }) => likeShare(board)));
  const chance = 100 / layout.shapes;
  reportTimes(report, `Clearable deal, ${nameOf(layout)}`, deals, 100);
  report('  neighbours alike', `${share.toFixed(1)}% (chance: ${chance}%)`, Math.abs(share - chance) < 1.5);
}

function solving(report, layout, count, ms) {
  const lines = timed(count, (random) => {
    const setup = formatSetup({ board: randomBoard(layout, random), scoring: 'standard', origin: 'random' });
    return finish(bestLine(rules.start(setup).value, ms, plainContext()));
  });
  const score = mean(lines.map((line) => Number(line.score)));
  const cleared = lines.filter(({ clears }) => clears).length;
  report(`Solver, ${nameOf(layout)}, ${ms} ms`, `mean ${score.toFixed(0)}, ${cleared} of ${count} cleared`);
}

export function run(report) {
  for (const layout of [REGULAR, TOURNAMENT, LARGEST]) dealing(report, layout);
  reportTimes(
    report,
    'Daily',
    timed(100, (random) => finish(dealer.daily(random, ''))),
    500,
  );
  solving(report, REGULAR, 10, 1000);
  solving(report, TOURNAMENT, 20, 1000);
  solving(report, LARGEST, 5, 1000);
}
