import { plainContext } from '../../src/cli/plain-context';
import { finish } from '../../src/core/contract/coach';
import { Random } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import { CENTRAL_TABLE, CentralGame } from '../../src/games/pegs/coach/solver/central';
import { ENGLISH } from '../../src/games/pegs/coach/solver/english';
import { Layout, possibleFinishes } from '../../src/games/pegs/coach/solver/layout';
import { dealer } from '../../src/games/pegs/deal';
import { afterJump, allLines, legalJumps, pegsOf } from '../../src/games/pegs/rules/board';
import { startName } from '../../src/games/pegs/display';
import { formatPosition } from '../../src/games/pegs/rules/notation';
import { BOARDS, GRADES, STARTS } from '../../src/games/pegs/rules/starts';
import { formatCount } from '../../src/text/format';
import { after, randomWinChance, followHints, playAtRandom, playOut, startOf, stateOf } from '../games/pegs/support';
import { wordedCoach } from '../support/words';

const coach = wordedCoach('pegs');

const HINT_MS = 600;
const seeds = (count) => Array.from({ length: count }, (_, seed) => new Random(seed + 1));
const quantile = (values, part) => values.toSorted((a, b) => a - b)[Math.floor(part * (values.length - 1))];
const spread = (times) => `median ${quantile(times, 0.5).toFixed(1)} ms, most ${Math.ceil(Math.max(...times))} ms`;
const share = (flags) => `${flags.filter(Boolean).length} of ${flags.length}`;

function timed(times, search) {
  const start = performance.now();
  const answer = finish(search);
  times.push(performance.now() - start);
  return answer;
}

/** Checks a win through the real rules. */
function verdictOn(board, ms, context, times) {
  const position = formatPosition(board);
  const { verdict, moves } = unwrap(timed(times, coach.solve(position, ms, context)));
  const end = after(stateOf(position), moves);
  if (verdict === 'solved' && !(end.pegs === 1 && end.cells[board.finish ?? pegsOf(end)[0]] === 'x'))
    throw new Error(`The line does not win ${position}`);
  return verdict;
}

function table(report, context) {
  const times = [];
  const bytes = timed(times, context.need(CENTRAL_TABLE));
  const words = new Int32Array(bytes.buffer);
  const kept = words.length - words[0];
  const figure = `${formatCount(kept)} positions, ${(bytes.length / 1e6).toFixed(1)} MB, ${Math.round(times[0])} ms`;
  report('Central table', figure, kept === 839_536);
  return new CentralGame(bytes);
}

/** Every jump from every position along winning games, and the position one jump after a losing one. */
function centralVerdicts(report, context, central) {
  const childrenOf = (board) => legalJumps(board).map((jump) => afterJump(board, jump));
  const wins = (board) => central.has(ENGLISH.pegsOf(board));
  const boards = seeds(8).flatMap((random) => {
    const seen = [];
    let board = { ...startOf('english'), finish: undefined };
    for (; pegsOf(board).length > 2; board = random.pick(childrenOf(board).filter(wins)))
      seen.push(...childrenOf(board).flatMap((child) => [child, ...(wins(child) ? [] : childrenOf(child).slice(-1))]));
    return seen;
  });
  const times = [];
  const right = boards.map(
    (board) => verdictOn(board, 100, context, times) === (wins(board) ? 'solved' : 'unwinnable'),
  );
  report('Central game, decided at 100 ms', `${share(right)}; ${spread(times)}`, right.every(Boolean));
}

/** Every vacancy, up to symmetry on the square boards, with every finish that the position-class test allows. */
function vacancies(report, context, { id }) {
  const start = startOf(id);
  const layout = new Layout(start);
  const full = start.cells.replace('o', 'x');
  const isFirstOfKind = ({ x, y }) => id === 'triangle' || (y <= x && 2 * x < start.width);
  const problems = layout.cells.flatMap((cell, hole) => {
    const cells = `${full.slice(0, cell)}o${full.slice(cell + 1)}`;
    const finishes = isFirstOfKind(layout.places[hole]) ? possibleFinishes(layout, layout.opposite([hole])) : [];
    return finishes.map((end) => ({ ...start, cells, finish: layout.cells[end] }));
  });
  const times = [];
  const verdicts = problems.map((board) => verdictOn(board, 300, context, times));
  const count = (verdict) => verdicts.filter((other) => other === verdict).length;
  const solvedIn = times.filter((_, index) => verdicts[index] === 'solved');
  const figure = `${count('solved')} solved (${spread(solvedIn)}), ${count('unwinnable')} proven lost, ${count('unknown')} unknown`;
  report(`${startName(id)}, single-vacancy problems at 300 ms`, figure);
}

/** Played backwards from one peg until no jump can be undone, so it can be won. */
function grown(side, random) {
  const board = stateOf(Array(side).fill('x'.repeat(side)).join('/'));
  const lines = allLines(board);
  const cells = Array(side * side)
    .fill('#')
    .with((side * side) >> 1, 'x');
  for (let step = 0; step < side * side; step++) {
    const open = lines.filter(({ from, over, to }) => cells[from] !== 'x' && cells[over] !== 'x' && cells[to] === 'x');
    const novelty = ({ from, over }) => Number(cells[from] === '#') + Number(cells[over] === '#');
    const least = Math.min(...open.map(novelty));
    if (open.length === 0) break;
    const { from, over, to } = random.pick(open.filter((line) => novelty(line) === least));
    cells[from] = 'x';
    cells[over] = 'x';
    cells[to] = 'o';
  }
  return { ...board, cells: cells.join('') };
}

function randomBoards(report, context) {
  for (const side of [5, 7, 9]) {
    const times = [];
    const solved = seeds(40).map((random) => verdictOn(grown(side, random), HINT_MS, context, times) === 'solved');
    report(`Random ${side} × ${side} boards, solved at ${HINT_MS} ms`, `${share(solved)}; ${spread(times)}`);
  }
}

/** How soon a loss is proven where there is no table: random games, at a spread of sizes. */
function largeBoardVerdicts(report, context) {
  for (const id of ['french', 'diamond', 'wiegleb']) {
    const games = seeds(10).map((random) => playAtRandom(startOf(id), random).states);
    const decidedAt = (pegs) =>
      games
        .flatMap((states) => states.filter((state) => state.pegs === pegs))
        .map((state) => verdictOn({ ...state, finish: undefined }, 400, context, []) !== 'unknown');
    const figure = [30, 25, 20].map((pegs) => share(decidedAt(pegs))).join(' / ');
    report(`Random ${id} games decided at 400 ms, with 30 / 25 / 20 pegs`, figure);
  }
}

function hints(report) {
  const times = [];
  const perfect = STARTS.map(({ id }) => {
    const context = plainContext();
    const { end } = playOut(startOf(id), (state) => timed(times, coach.hint(state, HINT_MS, context)).moves[0]);
    return end.pegs === 1 && end.cells[end.finish] === 'x';
  });
  report(
    'Starts won in the goal hole by hints, with no table',
    `${share(perfect)}; ${spread(times)}`,
    perfect.every(Boolean),
  );
}

/** Each game follows the hints for a while, and then goes on at random. */
function reviews(report, context) {
  for (const { id } of STARTS) {
    const times = [];
    const winning = followHints(startOf(id), HINT_MS, context);
    const exact = seeds(4).map((random, game) => {
      const turn = Math.floor((game * winning.moves.length) / 4);
      const { states, moves } = playAtRandom(winning.states[turn], random);
      const review = coach.review(
        [...winning.states.slice(0, turn), ...states],
        [...winning.moves.slice(0, turn), ...moves],
        context,
      );
      return timed(times, review).exact;
    });
    const isEnglish = id === 'english' || !BOARDS.some((board) => board.id === id);
    report(`${startName(id)}, exact reviews`, `${share(exact)}; ${spread(times)}`, !isEnglish || exact.every(Boolean));
  }
}

function grades(report) {
  for (const grade of GRADES) {
    const times = [];
    const puzzles = seeds(21).map((random) =>
      stateOf(timed(times, dealer.deal({ mode: 'puzzle', grade }, random, 'upright')).setup),
    );
    const chances = puzzles.map((puzzle) => randomWinChance()(puzzle));
    const odds = [0.9, 0.5, 0.1].map((part) => formatCount(Math.round(1 / quantile(chances, part))));
    const figure = `random play wins one game in ${odds.join(' / ')} (10% / median / 90%); dealt in ${spread(times)}`;
    report(`Puzzles, ${grade}`, figure, Math.min(...chances) > 0 && Math.max(...times) < 200);
  }
}

export function run(report) {
  const context = plainContext();
  centralVerdicts(report, context, table(report, context));
  for (const board of BOARDS) vacancies(report, context, board);
  randomBoards(report, context);
  largeBoardVerdicts(report, context);
  hints(report);
  reviews(report, context);
  grades(report);
}
