import type { Move } from '../../../core/contract/rules';
import type { Random } from '../../../core/random';
import type { Place } from '../coach/stop/places';
import { childrenOf, distanceOf, mayWinIn, type Situation, situationOf } from '../coach/stop/situation';
import { allRoutes, placeKey } from '../coach/stop/routes';
import { DROP } from '../rules/notation';
import { cellsOf } from '../rules/pieces';
import type { State } from '../rules/state';
import type { SimulatedPlayer, SimulatedPlayers, Style } from '../../../core/contract/stop-maker';

type Chooser = (situation: Situation, random: Random) => Situation | undefined;

/** A person misjudges a place by up to about a piece's worth of cells. */
const NOISE = 4;
const PLACES_CONSIDERED = 5;

export const isStraightDrop = (rows: readonly number[], { piece }: Place): boolean =>
  cellsOf(piece).every(({ x, y }) => rows.slice(y).every((row) => (row & (1 << x)) === 0));

export const straightChildrenOf = (situation: Situation): Situation[] =>
  childrenOf(situation).filter(({ last }) => last && isStraightDrop(situation.rows, last));

const ranked = (children: readonly Situation[], cost: (child: Situation) => number, random: Random): Situation[] =>
  children
    .map((child) => ({ child, cost: child.left === 0 ? -1000 : cost(child) + random.below(100 * NOISE) / 100 }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ child }) => child);

const hopefulChildrenOf = (situation: Situation): Situation[] =>
  childrenOf(situation).filter((child) => child.left === 0 || mayWinIn(child, child.pieces.length));

/** It never holds or tucks. */
const chooseGreedily: Chooser = (situation, random) =>
  ranked(straightChildrenOf({ ...situation, hasHold: false }), distanceOf, random)[0];

/** It knows every move, and tries the next piece after each of the few places that look best. */
const chooseWithLookahead: Chooser = (situation, random) => {
  const best = ranked(hopefulChildrenOf(situation), distanceOf, random).slice(0, PLACES_CONSIDERED);
  return ranked(best, (child) => Math.max(-100, Math.min(100, ...hopefulChildrenOf(child).map(distanceOf))), random)[0];
};

const CHOOSERS: Readonly<Record<Style, Chooser>> = {
  random: (situation, random) => random.pick(childrenOf(situation)),
  greedy: chooseGreedily,
  lookahead: chooseWithLookahead,
};

/** One try, without finding the real moves, which would be most of the work. */
export function wins(start: Situation, style: Style, random: Random): boolean {
  let situation: Situation | undefined = start;
  while (situation && situation.left > 0) situation = CHOOSERS[style](situation, random);
  return situation !== undefined;
}

/** The real moves to a place. A spin is made only where it counts. */
export function movesTo(state: State, place: Place): Move[] {
  const keyOf = ({ piece, isSpin }: Place): string =>
    placeKey({ piece, isSpin: isSpin && state.stop?.goal === 'spins' });
  const key = keyOf(place);
  for (const route of allRoutes(state, place.piece.kind)) if (keyOf(route) === key) return [...route.moves, DROP];
  return [];
}

const playerOf =
  (choose: Chooser): SimulatedPlayer<State> =>
  (state, random) => {
    const place = choose(situationOf(state), random)?.last;
    return place ? movesTo(state, place) : [];
  };

export const players: SimulatedPlayers<State> = {
  random: playerOf(CHOOSERS.random),
  greedy: playerOf(CHOOSERS.greedy),
  lookahead: playerOf(CHOOSERS.lookahead),
};
