import type { Search } from '../../../core/contract/coach';
import type { Draft, StopMaker } from '../../../core/contract/stop-maker';
import type { Random } from '../../../core/random';
import { playOut, times } from '../../../core/stops/play-out';
import { fewestMoves, type ShortWin } from '../coach/solver/chains';
import { rules, startState, type State, STOP } from '../rules';
import type { Board } from '../rules/board';
import { formatJump, formatPosition } from '../rules/notation';
import { type Recipe, recipeFor } from './ideas';
import { areAlike, looksOf } from './looks';
import { players } from './players';
import { layoutOf, mirrorOf } from './positions';

/** Each draw is the best-looking of this many boards of one shape. */
const BUILT = 30;
/** Of the search for the fewest moves. On a small board it is wide enough to be a proof. */
const WIDTH = { glance: 150, line: 6000 };

interface Position extends Draft {
  readonly start: State;
}

const shortestWin = (board: Board, width: number): Search<ShortWin> =>
  fewestMoves(layoutOf(board), startState(board, STOP), Infinity, width);

function bestLooking({ shapes, build, pegs }: Recipe, random: Random): Board | undefined {
  const shape = random.pick(shapes);
  const built = times(BUILT, () => build(shape, pegs, random)).filter((board) => board !== undefined);
  const looks = built.map(looksOf);
  return built.at(looks.indexOf(Math.max(...looks)));
}

export const maker: StopMaker<Position> = {
  compared: 6,
  mostDraws: 150,
  tries: 5,
  *draw({ idea, level }, random) {
    const recipe = recipeFor(idea, level, random);
    const built = bestLooking(recipe, random);
    if (!built) return undefined;
    const free = { ...built, finish: undefined };
    const shortest = yield* shortestWin(free, WIDTH.glance);
    const end = built.finish ?? shortest.path?.at(-1)?.to;
    if (end === undefined || recipe.needsIdea?.(free, shortest) === false) return undefined;
    // A goal hole must not spoil a figure's symmetry.
    if (recipe.hasGoal && end !== mirrorOf(free, end)) return undefined;
    const board = recipe.hasGoal ? { ...free, finish: end } : free;
    return { setup: `${STOP} ${formatPosition(board)}`, start: startState(board, STOP) };
  },
  twinOf(other) {
    const dealt = rules.start(other);
    return ({ start }) => dealt.ok && areAlike(start, dealt.value);
  },
  passes: ({ start }, style, random) => playOut(rules, start, players[style], random).isWon,
  *complete({ setup, start }) {
    const { path, score, isProven } = yield* shortestWin(start, WIDTH.line);
    if (!path) return undefined;
    // On boards too large for a proof, the best line found is too much to ask of a person.
    const three = isProven ? score : score + 1;
    const marks = [three + Math.ceil(start.pegs / 8), three];
    return { setup, marks, line: path.map((jump) => formatJump(start, jump)), isOptimal: isProven };
  },
};
