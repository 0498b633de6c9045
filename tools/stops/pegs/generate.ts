import type { Stop } from '../../../src/core/contract/journey';
import { Random } from '../../../src/core/random';
import { type Region, REGIONS } from './regions';
import { easeOf, type Recipe, select } from './select';
import { type Draft, shortestEnd, stopOf } from './stop';

/** From this region on, counting from 0, every board has a goal hole. */
const FIRST_WITH_GOAL = 4;

/** Easiest first, but every third comes one place early, so that an easier stop follows it. */
function ordered(drafts: readonly Draft[]): Draft[] {
  const byEase = drafts.map((draft) => ({ draft, ease: easeOf(draft.board) })).sort((a, b) => b.ease - a.ease);
  const swapped = (place: number): number => place + [0, 1, -1][place % 3];
  return byEase.map(({ draft }, place) => byEase.at(swapped(place))?.draft ?? draft);
}

export function generate(): Stop[] {
  const drawn = REGIONS.flatMap(({ first, middle, last }) => [...first, ...middle, ...last]);
  const chosen = drawn.flatMap((item) => ('board' in item ? [item.board] : []));
  function draftsOf({ first, middle, last }: Region, region: number): Draft[] {
    const random = new Random(region);
    function draftOf(item: Recipe | Draft): Draft {
      if ('board' in item) return item;
      const board = select(item, chosen, random);
      chosen.push(board);
      return { board: region < FIRST_WITH_GOAL ? board : { ...board, finish: shortestEnd(board) } };
    }
    return [...first, ...ordered(middle.map(draftOf)), ...last.map(draftOf)];
  }
  return REGIONS.flatMap(draftsOf).map(stopOf);
}
