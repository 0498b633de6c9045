import { plainContext } from '../../src/cli/plain-context';
import { finish } from '../../src/core/contract/coach';
import { Random } from '../../src/core/random';
import { coach } from '../../src/games/pegs/coach';
import { CENTRAL_TABLE, CentralGame } from '../../src/games/pegs/coach/solver/central';
import { ENGLISH } from '../../src/games/pegs/coach/solver/english';
import { trainer } from '../../src/games/pegs/coach/training';
import { players } from '../../src/games/pegs/stops/players';
import { movesOf, playOut, startOf } from '../games/pegs/support';

const GAMES = 200;
const PLAYERS = [players.greedy, players.lookahead, (state, random) => [random.pick(movesOf(state))]];

/** Time on the processor, so that a busy machine gives the same figures. */
const now = () => process.cpuUsage().user / 1000;

function lostGames() {
  const games = [];
  for (let seed = 1; games.length < GAMES; seed++) {
    const random = new Random(seed);
    const game = playOut(startOf('english'), (state) => PLAYERS[seed % PLAYERS.length](state, random)[0]);
    if (game.end.pegs > 1) games.push(game);
  }
  return games;
}

export function run(report) {
  const table = finish(plainContext().need(CENTRAL_TABLE));
  const central = new CentralGame(table);
  // As on a first visit, the table is there only for a search that waits for it.
  const firstVisit = () => {
    const context = plainContext(now);
    const build = function* () {
      yield 1;
      return table;
    };
    return { ...context, need: ({ name }) => context.need({ name, build }) };
  };
  const results = lostGames().map(({ states, moves }) => {
    const began = now();
    const { exact, mistakes } = finish(coach.review(states, moves, firstVisit()));
    const ms = Math.round(now() - began);
    const turn = states.findLastIndex((state) => central.has(ENGLISH.pegsOf(state)));
    const puzzle = finish(trainer.puzzleFrom(states, moves, firstVisit()));
    return { ms, exact, isRight: mistakes[0]?.turn === turn, kind: mistakes[0]?.reason.kind, puzzle };
  });
  const count = (holds) => results.filter(holds).length;
  const reportAll = (measure, holds) => report(measure, `${count(holds)} of ${GAMES}`, count(holds) === GAMES);
  reportAll('Reviews that blame the right jump', ({ isRight }) => isRight);
  reportAll('Exact reviews', ({ exact }) => exact);
  reportAll('Losses made puzzles', ({ puzzle }) => puzzle);
  const kinds = [...new Set(results.map(({ kind }) => kind))];
  report('Reasons', kinds.map((kind) => `${String(kind)} ${count((result) => result.kind === kind)}`).join(', '));
  const times = results.map(({ ms }) => ms).toSorted((a, b) => a - b);
  report('A review, once it has the table', `median ${times[GAMES >> 1]} ms, most ${times.at(-1)} ms`);
}
