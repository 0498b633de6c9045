// Players who ride a line past the terminus. None of them has any part in choosing stops.
import { finish } from '../../src/core/contract/coach';
import { TERMINUS } from '../../src/core/contract/journey';
import { Random } from '../../src/core/random';
import { abilityOf, slotFor } from '../../src/core/stops/ability';
import { makeStop } from '../../src/core/stops/make-stop';
import { afterSwap } from '../../src/games/jewels/coach/turns';
import { isSpecial, LUGGAGE, rowOf } from '../../src/games/jewels/rules/board';
import { formatSwap } from '../../src/games/jewels/rules/notation';
import { makerOf, playersOf, starsOfTry } from './simulation';
import { countingContext } from './solver-context';

/** How many turns in a hundred each makes at random. One such turn costs far more in some games than in others. */
export const SLIPS = {
  samegame: { weak: 80, strong: 15 },
  blocks: { weak: 11, strong: 6 },
  pegs: { weak: 25, strong: 8 },
  fifteen: { weak: 45, strong: 22 },
  jewels: { weak: 70, strong: 5 },
};

/** As in the app, a stop is made before the two in front of it have been played. */
const AHEAD = 2;
const NO_TWINS_WITHIN = 150;

/** Jewels' coach knows the refills. This imagines others, and takes the swap that then leaves least to do. */
function imaginedSwap(state, random) {
  const left = ({ goals, ice, board }) =>
    goals.reduce((sum, { target, count }) => sum + count * (target === 'specials' ? 6 : 1), 0) +
    ice.reduce((a, b) => a + b) +
    board.reduce((sum, piece, cell) => sum + (piece === LUGGAGE ? 16 - 2 * rowOf(cell) : -2 * isSpecial(piece)), 0);
  const worlds = [0, 1, 2].map(() => ({ ...state, refills: state.refills.map(() => random.next()) }));
  const costs = state.possible.map((swap) => worlds.reduce((sum, world) => sum + left(afterSwap(world, swap)), 0));
  return [formatSwap(state.possible[costs.indexOf(Math.min(...costs))])];
}

/** Finds a good move, except when it slips. Until its first slip, the stop's own line saves asking the coach. */
function slipping({ id, coach }, { line }, slips, random) {
  const context = countingContext();
  let hasSlipped = false;
  return (state, turn) => {
    const isSlip = random.below(100) < slips;
    hasSlipped ||= isSlip;
    if (isSlip) return playersOf(id).random(state, random);
    if (id === 'jewels') return imaginedSwap(state, random);
    return hasSlipped ? finish(coach.hint(state, 12, context)).moves : line[turn].split(' ');
  };
}

/** Makes and tries one stop after another, as the app would for a player who begins at 61. */
export function* travel(entry, slips, count, seed) {
  const { id, game, journey } = entry;
  const random = new Random(seed);
  const finishes = [];
  const made = [];
  for (let number = TERMINUS + 1; number <= TERMINUS + count; number++) {
    const before = made
      .slice(-3)
      .reverse()
      .map(({ slot }) => slot);
    const slot = slotFor(abilityOf(journey, finishes.slice(0, -AHEAD)), number, before, random);
    const others = [...journey.stops, ...made.slice(-NO_TWINS_WITHIN).map(({ stop }) => stop)].map(
      ({ setup }) => setup,
    );
    const began = process.cpuUsage();
    const stop = finish(makeStop(makerOf(id), slot, others, random));
    const ms = process.cpuUsage(began).user / 1000;
    const stars = starsOfTry(game, stop, slipping(entry, stop, slips, random));
    made.push({ slot, stop });
    finishes.push({ occasion: { number, stop: stop.id, idea: slot.idea }, finish: { at: number, stars } });
    yield { number, slot, stop, ms, hasPassed: stars >= (journey.starsToPass ?? 1) };
  }
}
