import { deflateSync, strToU8 } from 'fflate';
import { finish } from '../../src/core/contract/coach';
import { formatLog } from '../../src/core/engine/log';
import { Random } from '../../src/core/random';
import { advance, begin, makeMove, replay } from '../../src/core/engine/replay';
import { unwrap } from '../../src/core/result';
import { formatCount } from '../../src/text/format';
import { dealer } from '../../src/games/blocks/daily';
import { rules } from '../../src/games/blocks/rules';
import { plainContext } from '../../src/cli/plain-context';
import { wordedCoach } from '../support/words';

const coach = wordedCoach('blocks');

const bench = plainContext();
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function timed(work) {
  const began = performance.now();
  return { ...work(), ms: performance.now() - began };
}

/** Follows hints through the real rules. With a log, each move is noted, and `wait` says how long before it. */
function followHints(setup, isDone, log, wait) {
  let snapshot = unwrap(begin(rules, setup));
  let peak = 0;
  while (snapshot.state.outcome === 'playing' && !isDone(snapshot.state.tally)) {
    for (const move of finish(coach.hint(snapshot.state, 1000, bench)).moves) {
      if (log) snapshot = advance(rules, snapshot, snapshot.time + wait());
      log?.push({ move, at: snapshot.time });
      snapshot = makeMove(rules, snapshot, move);
      if (!snapshot) throw new Error(`The hint ${move} is illegal in ${setup}.`);
    }
    peak = Math.max(peak, snapshot.state.stack.length);
  }
  return { ...snapshot, ...snapshot.state.tally, peak, outcome: snapshot.state.outcome };
}

function endure(report, setup, goal) {
  const { lines, fours, pieces, peak, outcome, ms } = timed(() => followHints(setup, (tally) => tally.lines >= goal));
  const style = `${((400 * fours) / lines).toFixed(1)}% in fours, stack at most ${peak} rows`;
  const figure = `${formatCount(lines)} lines, ${style}, ${Math.round((1000 * ms) / pieces)} µs a piece`;
  report(`Coach, ${setup}`, figure, outcome === 'playing');
}

function dailies(report) {
  const days = Array.from({ length: 200 }, (_, seed) => timed(() => finish(dealer.daily(new Random(seed), ''))));
  const times = days.map(({ ms }) => ms);
  const slowest = Math.max(...times);
  report('Dealing 200 dailies', `mean ${mean(times).toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms`, slowest < 1000);
  const plays = days.map(({ setup }) => followHints(setup, ({ pieces }) => pieces >= 100));
  const atPar = plays.filter(({ outcome, pieces }, day) => outcome === 'won' && pieces <= days[day].target).length;
  const par = mean(days.map(({ target }) => Number(target)));
  const taken = mean(plays.map(({ pieces }) => pieces));
  report('Their pieces', `par ${par.toFixed(1)}, coach ${taken.toFixed(1)}, at par or better in ${atPar}`);
}

function longGame(report) {
  const setup = 'zen 1';
  const log = [];
  const random = new Random(1);
  const wait = () => 100 + random.below(400);
  const { time, cursor, state } = followHints(setup, ({ pieces }) => pieces >= 10_000, log, wait);
  const text = strToU8(formatLog(log));
  const sizes = `${Math.round(text.length / 1000)} kB, ${Math.round(deflateSync(text).length / 1000)} kB deflated`;
  report('Log of 10,000 pieces', `${formatCount(cursor)} moves, ${sizes}; state ${JSON.stringify(state).length} bytes`);
  const { ms, ok } = timed(() => replay(rules, { setup, log, cursor, time }));
  report('Replaying it from the start', `${ms.toFixed(0)} ms`, ok);
}

export function run(report) {
  for (const seed of [1, 2, 3, 4, 5]) endure(report, `marathon ${seed}`, 100_000);
  endure(report, 'classic 1', 20_000);
  dailies(report);
  longGame(report);
}
