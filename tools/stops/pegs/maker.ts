import type { Random } from '../../../src/core/random';
import { possibleFinishes } from '../../../src/games/pegs/coach/solver/layout';
import { game } from '../../../src/games/pegs/game';
import type { Board } from '../../../src/games/pegs/rules/board';
import { pegsOf } from '../../../src/games/pegs/rules/board';
import type { StopMaker } from '../select';
import { passRatesOf } from '../simulation';
import { winChance } from './chances';
import { areTwins, looksOf } from './looks';
import { players } from './players';
import { layoutOf } from './positions';
import type { Recipe } from './regions';
import { REGIONS } from './regions';
import type { Draft } from './stop';
import { setupOf, shortestEnd, stopOf } from './stop';

const BOARDS_BUILT = 2500;
const BOARDS_EXAMINED = 250;
const TRIES = 12;
/** A point of good looks is worth this much of a pass rate. */
const LOOKS_WEIGHT = 0.2;
/** From this region on, counting from 0, every board has a goal hole. */
const FIRST_WITH_GOAL = 4;

/** Boards that a quick count does not rule out, the best-looking first. */
function boardsFor({ shapes, build, pegs }: Recipe, chosen: readonly Board[], random: Random): Board[] {
  const built = Array.from({ length: BOARDS_BUILT }, () => build(random.pick(shapes), pegs, random) ?? []).flat();
  return [...new Map(built.map((board) => [setupOf(board), board])).values()]
    .filter((board) => possibleFinishes(layoutOf(board), layoutOf(board).pegsOf(board)).length > 0)
    .map((board) => ({ board, looks: looksOf(board, chosen) }))
    .sort((a, b) => b.looks - a.looks)
    .map(({ board }) => board);
}

const boardsOf = (drafts: readonly Draft[]): Board[] => drafts.map(({ board }) => board);

export const maker: StopMaker<Draft> = {
  compared: 20,
  composed({ region, place }) {
    const plan = REGIONS[region][place];
    return 'board' in plan ? plan : undefined;
  },
  *candidates({ region, place }, random, chosen) {
    const recipe = REGIONS[region][place] as Recipe;
    for (const board of boardsFor(recipe, boardsOf(chosen), random).slice(0, BOARDS_EXAMINED)) {
      if (winChance(board) === 0 || recipe.needsIdea?.(board) === false) continue;
      yield { board: region < FIRST_WITH_GOAL ? board : { ...board, finish: shortestEnd(board) } };
    }
  },
  areTwins: (one, other) => areTwins(one.board, other.board),
  passRates: ({ board }) =>
    passRatesOf(game, { setup: setupOf(board), line: pegsOf(board).map(String) }, players, TRIES),
  flaw: ({ board }, chosen) => -LOOKS_WEIGHT * looksOf(board, boardsOf(chosen)),
  stopOf,
};
