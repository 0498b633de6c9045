// Simulated people on rides. Each has a speed, a different knack for each game, and good and bad puzzles.
import { Random } from '../../src/core/random';
import { chooseLeg, PUZZLE_SECONDS, SECONDS_BETWEEN } from '../../src/core/ride/plan';
import { GAMES } from './games';

/** How many times as long as a usual player each takes. */
export const SPEEDS = { quick: 0.5, usual: 1, slow: 2 };
/** The spreads of the logarithm of a time: between games, between a game's kinds of puzzle, and from one puzzle to the next. */
const SPREAD = { game: 0.3, kind: 0.2, puzzle: 0.45 };
/** The part of the real time that a play's own clock sees. */
const ON_THE_CLOCK = 0.8;
const TRAINED = ['samegame', 'pegs', 'fifteen'];

function logNormal(random, spread) {
  const normal = Array.from({ length: 12 }, () => random.next() / 2 ** 32).reduce((a, b) => a + b) - 6;
  return Math.exp(spread * normal);
}

/** One ride: what it deals, and the part of the time asked for that it takes. A newcomer has no records, and gets first stops alone. */
function rideOnce(minutes, speed, isNewcomer, seed) {
  const random = new Random(seed);
  const knacks = new Map();
  const knack = (key, spread) => knacks.get(key) ?? knacks.set(key, logNormal(random, spread)).get(key);
  const time = (choice) => {
    const { game, kind, usual } = choice;
    const factor = speed * knack(game, SPREAD.game) * knack(game + kind, SPREAD.kind);
    return { ...choice, seconds: usual * factor * logNormal(random, SPREAD.puzzle) };
  };
  const starts = GAMES.map(() => (isNewcomer ? 0 : random.below(60)));
  const dealt = [];
  const choicesIn = ({ id: game, journey: { stops, seconds } }, index) => {
    const had = dealt.filter((leg) => leg.game === game);
    const { line } = stops[(starts[index] + had.filter(({ kind }) => kind === 'stop').length) % stops.length];
    const all = [
      { kind: 'stop', usual: line.length * seconds.turn },
      !isNewcomer && had.every(({ kind }) => kind !== 'daily') && { kind: 'daily', usual: seconds.daily },
      !isNewcomer && TRAINED.includes(game) && { kind: 'puzzle', usual: PUZZLE_SECONDS },
    ];
    return all.filter(Boolean).map(({ kind, usual }) => ({ game, kind, usual: usual + SECONDS_BETWEEN }));
  };
  const records = (isNewcomer ? [] : GAMES)
    .flatMap((entry, index) => Array.from({ length: 6 }, () => time(random.pick(choicesIn(entry, index)))))
    .map((timing) => ({ ...timing, seconds: timing.seconds * ON_THE_CLOCK }));
  for (let spent = 0; ; spent += dealt.at(-1).seconds) {
    const choice = chooseLeg(
      GAMES.flatMap(choicesIn),
      { seconds: 60 * minutes, spent, dealt, timings: dealt },
      records,
    );
    if (!choice) return { part: spent / (60 * minutes), dealt };
    dealt.push(time(choice));
  }
}

export function ridesOf(minutes, speed, isNewcomer, count) {
  const rides = Array.from({ length: count }, (_, seed) => rideOnce(minutes, speed, isNewcomer, seed));
  return { rides, onTime: rides.filter(({ part }) => Math.abs(part - 1) <= 0.2).length / count };
}
