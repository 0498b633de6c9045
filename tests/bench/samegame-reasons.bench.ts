import { plainContext } from '../../src/cli/plain-context';
import { finish } from '../../src/core/contract/coach';
import { Random } from '../../src/core/random';
import { coach } from '../../src/games/samegame/coach';
import { trainer } from '../../src/games/samegame/coach/training';
import { clearableBoard } from '../../src/games/samegame/deal';
import { LAYOUTS } from '../../src/games/samegame/rules/layouts';
import { formatPosition } from '../../src/games/samegame/rules/setup';
import { commonestShape, players, saving } from '../../src/games/samegame/stops/players';
import { at, playedBy } from '../games/samegame/support';

function games(layout, count) {
  return Array.from({ length: count }, (_, index) => {
    const random = new Random(600_000 + index);
    const start = at(formatPosition(finish(clearableBoard(layout, random)).board));
    return playedBy([players.lookahead, saving(commonestShape(start.board)), players.greedy][index % 3], start, random);
  });
}

function timed(search) {
  const began = performance.now();
  return { answer: finish(search), ms: performance.now() - began };
}

function timesOf(runs) {
  const times = runs.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b);
  return `median ${times[times.length >> 1]} ms, slowest ${times.at(-1)} ms`;
}

function reasons(report, mode) {
  const context = plainContext();
  const kinds = games(LAYOUTS[mode], 9).flatMap((game) =>
    finish(coach.review(...game, context)).mistakes.map(({ reason }) => reason.why),
  );
  const tally = [...new Set(kinds)].map((kind) => `${kind} ${kinds.filter((other) => other === kind).length}`);
  const explained = kinds.filter((kind) => kind !== 'cost').length;
  report(`Moments with a reason, ${mode}`, `${explained} of ${kinds.length} (${tally.join(', ')})`);
}

function moments(report, mode) {
  const lost = games(LAYOUTS[mode], 12).filter(([states]) => states.at(-1).board.cells.some((shape) => shape >= 0));
  const runs = lost.map((game) => timed(trainer.puzzleFrom(...game)));
  const found = runs.filter(({ answer }) => answer).length;
  report(`Lost games that give a puzzle, ${mode}`, `${found} of ${lost.length}; ${timesOf(runs)}`);
}

function puzzles(report, rating) {
  const runs = Array.from({ length: 8 }, (_, seed) => timed(trainer.puzzle(rating, new Random(seed))));
  const ratings = runs.map(({ answer }) => answer.rating);
  report(`Puzzles asked at ${rating}`, `${Math.min(...ratings)} to ${Math.max(...ratings)}; ${timesOf(runs)}`);
}

export function run(report) {
  for (const mode of ['small', 'medium', 'regular']) reasons(report, mode);
  for (const mode of ['small', 'regular']) moments(report, mode);
  for (const rating of [400, 1000, 1400, 1800, 2200]) puzzles(report, rating);
}
