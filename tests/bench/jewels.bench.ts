import { finish } from '../../src/core/contract/coach';
import { hashText, Random } from '../../src/core/random';
import { advance, begin, isOver, makeMove } from '../../src/core/engine/replay';
import { unwrap } from '../../src/core/result';
import { formatCount } from '../../src/text/format';
import { dealer } from '../../src/games/jewels/daily';
import { greedySwap } from '../../src/games/jewels/rules/baseline-bot';
import { formatSwap, parseSwap } from '../../src/games/jewels/rules/notation';
import { rules } from '../../src/games/jewels/rules';
import { isFalling } from '../../src/games/jewels/rules/state';
import { plainContext } from '../../src/cli/plain-context';
import { playOut } from '../games/jewels/boards';
import { wordedCoach } from '../support/words';

const coach = wordedCoach('jewels');

const GAMES = 200;
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed + 1);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const rounded = (value) => formatCount(Math.round(value));
const percent = (flags) => `${Math.round(100 * mean(flags.map(Number)))}%`;
const quantile = (values, part) => values.toSorted((a, b) => a - b)[Math.floor(part * (values.length - 1))];
const spread = (values) => [0.05, 0.5, 0.95, 1].map((part) => rounded(quantile(values, part))).join(' / ');
const setupOf = (mode, seed) => finish(dealer.deal({ mode }, new Random(seed), 'upright')).setup;

const randomSwap = (state, random) => random.pick(state.possible);
const hintedSwap = (state) => parseSwap(finish(coach.hint(state, 1000, plainContext())).moves[0]);

function scoreOf(setup, player, seed) {
  const random = new Random(seed);
  return playOut(unwrap(rules.start(setup)), (state) => player(state, random));
}

/** Plays on the clock: waits for the board to settle, then looks for half to one and a half times `think` ms. */
function playTimed(mode, seed, player, think) {
  const random = new Random(seed);
  let snapshot = unwrap(begin(rules, setupOf(mode, seed)));
  for (;;) {
    while (isFalling(snapshot.state)) snapshot = advance(rules, snapshot, rules.wakeAt(snapshot.state));
    snapshot = advance(rules, snapshot, snapshot.time + think / 2 + random.below(think));
    if (isOver(rules, snapshot.state)) return snapshot;
    snapshot = makeMove(rules, snapshot, formatSwap(player(snapshot.state, random)));
  }
}

function levelCurve(report) {
  const players = [
    { name: 'random swaps, 5 s a look', player: randomSwap, think: 5000 },
    { name: 'random swaps, 3 s a look', player: randomSwap, think: 3000 },
    { name: 'greedy swaps, 2 s a look', player: greedySwap, think: 2000 },
    { name: 'greedy swaps, 0.8 s a look', player: greedySwap, think: 800 },
  ];
  for (const { name, player, think } of players) {
    const plays = seeds(GAMES).map((seed) => playTimed('levels', seed, player, think));
    const passed = plays.map(({ state }) => state.level - 1);
    const minutes = (
      quantile(
        plays.map(({ time }) => time),
        0.5,
      ) / 60_000
    ).toFixed(1);
    const figure = `${spread(passed)}; ${percent(passed.map((count) => count >= 3))} pass three; median ${minutes} min`;
    report(
      `Levels passed (5% / median / 95% / most), ${name}`,
      figure,
      quantile(passed, 0.5) >= 3 && Math.max(...passed) < 30,
    );
  }
  for (const [name, player] of Object.entries({ random: randomSwap, greedy: greedySwap })) {
    report(
      `Relaxed, mean swaps, ${name}`,
      rounded(mean(seeds(GAMES).map((seed) => playTimed('relaxed', seed, player, 2000).state.swaps))),
    );
  }
}

function strength(report) {
  const scores = (player) => seeds(GAMES).map((seed) => scoreOf(setupOf('thirty', seed), player, seed));
  const times = [];
  const greedy = scores(greedySwap);
  const coached = scores((state) => timed(times, () => hintedSwap(state)));
  const leads = coached.map((score, game) => score - greedy[game]);
  const lead = mean(leads);
  const margin = 1.96 * Math.sqrt(mean(leads.map((each) => (each - lead) ** 2)) / (GAMES - 1));
  const means = [scores(randomSwap), greedy, coached].map((each) => rounded(mean(each)));
  report('Thirty Moves, mean score, random / greedy / coach', means.join(' / '));
  report('Coach’s lead over greedy (95% interval)', `${rounded(lead)} ± ${rounded(margin)}`, lead > 2 * margin);
  report('Coach ahead of greedy', percent(leads.map((each) => each > 0)));
  report('Hint, ms (5% / median / 95% / most)', spread(times), Math.max(...times) < 1000);
}

function timed(times, work) {
  const start = performance.now();
  const result = work();
  times.push(performance.now() - start);
  return result;
}

function dailies(report) {
  const times = [];
  const deals = seeds(GAMES).map((day) =>
    timed(times, () => finish(dealer.daily(new Random(hashText(`day ${day}`)), ''))),
  );
  const reached = (player) => percent(deals.map(({ setup, target }, day) => scoreOf(setup, player, day) >= target));
  report('Daily target (5% / median / 95% / most)', spread(deals.map(({ target }) => Number(target))));
  report('Daily target reached, random / greedy', `${reached(randomSwap)} / ${reached(greedySwap)}`);
  report('Daily dealt, ms (5% / median / 95% / most)', spread(times), Math.max(...times) < 500);
}

export function run(report) {
  levelCurve(report);
  dailies(report);
  strength(report);
}
