import type { Coach, Hint, Search } from '../../../core/contract/coach';
import { counted } from '../../../text/format';
import { DROP, HOLD } from '../rules/notation';
import { cellsOf, type Piece } from '../rules/pieces';
import type { Route } from '../rules/routes';
import { bestRoute } from './search';
import { weightsFor } from './weights';
import { effectOf, HEIGHT, isFree, type Stack } from '../rules/stack';
import type { State } from '../rules/state';
import { describePlace } from '../display';

function reasonFor(stack: Stack, piece: Piece): string {
  const { lines, gaps } = effectOf(stack, piece);
  if (lines > 0) return `clears ${counted(lines, 'row')}`;
  if (gaps < 0) return 'fills a gap';
  return gaps === 0 ? 'covers no gap' : `best found, at ${counted(gaps, 'gap')}`;
}

const isSheltered = (stack: Stack, piece: Piece): boolean =>
  cellsOf(piece).some(({ x, y }) => stack.some((_, above) => above > y && !isFree(stack, x, above)));

/** Names the place and not the way there, so that the words stay true while the piece moves. */
function describe({ stack }: State, { moves, piece }: Route): string {
  const verb = isSheltered(stack, piece) ? 'Tuck' : 'Put';
  const lead = moves[0] === HOLD ? `Hold, then ${verb.toLowerCase()}` : verb;
  return `${lead} the ${describePlace(piece)}: ${reasonFor(stack, piece)}.`;
}

/** The cells are those of the placed piece, with `y` counted down from the top of the well as on any board. */
function* hint(state: State): Search<Hint> {
  yield 0;
  if (state.outcome !== 'playing') return { moves: [], cells: [], reason: 'The game is over.' };
  const route = bestRoute(state, weightsFor(state.mode));
  const cells = cellsOf(route.piece).map(({ x, y }) => ({ x, y: HEIGHT - 1 - y }));
  return { moves: [...route.moves, DROP], cells, reason: describe(state, route) };
}

export const coach: Coach<State> = { hint };
