import type { Move } from '../../../src/core/contract/rules';
import type { Random } from '../../../src/core/random';
import type { Place } from '../../../src/games/blocks/coach/stop/places';
import { childrenOf, distanceOf, mayWinIn, type Puzzle, puzzleOf } from '../../../src/games/blocks/coach/stop/puzzle';
import { allRoutes, placeKey } from '../../../src/games/blocks/coach/stop/routes';
import { DROP } from '../../../src/games/blocks/rules/notation';
import { cellsOf } from '../../../src/games/blocks/rules/pieces';
import type { State } from '../../../src/games/blocks/rules/state';
import type { SimulatedPlayer, SimulatedPlayers } from '../simulation';

type Chooser = (puzzle: Puzzle, random: Random) => Puzzle | undefined;

/** A person misjudges a place by up to about a piece's worth of cells. */
const NOISE = 4;
const PLACES_CONSIDERED = 5;

export const isStraightDrop = (rows: readonly number[], { piece }: Place): boolean =>
  cellsOf(piece).every(({ x, y }) => rows.slice(y).every((row) => (row & (1 << x)) === 0));

export const straightChildrenOf = (puzzle: Puzzle): Puzzle[] =>
  childrenOf(puzzle).filter(({ last }) => last && isStraightDrop(puzzle.rows, last));

const ranked = (children: readonly Puzzle[], cost: (child: Puzzle) => number, random: Random): Puzzle[] =>
  children
    .map((child) => ({ child, cost: child.left === 0 ? -1000 : cost(child) + random.below(100 * NOISE) / 100 }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ child }) => child);

const hopefulChildrenOf = (puzzle: Puzzle): Puzzle[] =>
  childrenOf(puzzle).filter((child) => child.left === 0 || mayWinIn(child, child.pieces.length));

/** It never holds or tucks. */
export const chooseGreedily: Chooser = (puzzle, random) =>
  ranked(straightChildrenOf({ ...puzzle, hasHold: false }), distanceOf, random)[0];

/** It knows every move, and tries the next piece after each of the few places that look best. */
export const chooseWithLookahead: Chooser = (puzzle, random) => {
  const best = ranked(hopefulChildrenOf(puzzle), distanceOf, random).slice(0, PLACES_CONSIDERED);
  return ranked(best, (child) => Math.max(-100, Math.min(100, ...hopefulChildrenOf(child).map(distanceOf))), random)[0];
};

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
    const place = choose(puzzleOf(state), random)?.last;
    return place ? movesTo(state, place) : [];
  };

export const players: SimulatedPlayers<State> = {
  random: playerOf((puzzle, random) => random.pick(childrenOf(puzzle))),
  greedy: playerOf(chooseGreedily),
  lookahead: playerOf(chooseWithLookahead),
};
