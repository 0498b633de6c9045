import type { Search } from '../../core/contract/coach';
import type { ByTurns, Duo, Race, Strength } from '../../core/contract/duo';
import type { Game } from '../../core/contract/game';
import type { Move, Setup } from '../../core/contract/rules';
import { cellAt, cellName, parseCell } from '../../core/cell';
import type { Random } from '../../core/random';
import { ok } from '../../core/result';
import { lookAhead, type Sight, type Tree } from '../../core/two/look-ahead';
import { formatScore } from '../../text/format';
import { clearableBoard } from './deal';
import { display } from './display';
import { game } from './game';
import * as t from './locales/duo';
import { rules, type State, scoreOf, standardPoints } from './rules';
import { type Board, collapse, type Group, groupsOf, tilesLeft } from './rules/board';
import { LAYOUTS } from './rules/layouts';
import { formatSetup } from './rules/setup';

const WIDTH = 8;
const HEIGHT = 9;
/** One colour is scarce, so that the others gather into larger groups and fewer rounds end level. */
const SHAPE_ODDS = [0, 0, 0, 1, 1, 1, 2, 2, 2, 3];
/** Any more would be a gift to whoever goes first. */
const LARGEST_DEALT = 3;

/** No depth is even: a coach that looks only as far as the reply spoils every group, and rounds end level. */
const SIGHTS: Readonly<Record<Strength, Sight>> = {
  1: { depth: 1, noise: 25 },
  2: { depth: 1, noise: 3 },
  3: { depth: 3, noise: 5 },
};

const tree: Tree<Board, Group> = {
  // The largest first, which lets the search skip the most.
  choices: (board) => groupsOf(board).sort((a, b) => b.length - a.length),
  after: (board, group) => collapse(board, group).board,
  gain: (_, group) => standardPoints(group.length),
  stuck: 0,
};

function* dealShared(random: Random): Search<Setup> {
  const cells = Array.from({ length: WIDTH * HEIGHT }, () => random.pick(SHAPE_ODDS));
  const board = { width: WIDTH, height: HEIGHT, cells };
  for (;;) {
    const tooLarge = groupsOf(board).find((group) => group.length > LARGEST_DEALT);
    if (!tooLarge) return formatSetup({ board, scoring: 'standard', origin: 'random' });
    cells[random.pick(tooLarge)] = random.pick(SHAPE_ODDS);
    yield 0;
  }
}

const sharedGame: Game<State> = {
  ...game,
  rules: {
    ...rules,
    start(setup) {
      const started = rules.start(setup);
      return started.ok ? ok({ ...started.value, isShared: true }) : started;
    },
  },
  display: {
    ...display,
    goal: t.turnsRule,
    ending(state) {
      const ending = display.ending(state);
      // A cleared board's text is its bonus.
      return tilesLeft(state.board) === 0 ? { ...ending, text: '' } : ending;
    },
  },
};

const turns: ByTurns<State> = {
  board: sharedGame,
  rule: t.turnsRule,
  deal: dealShared,
  coach: {
    *choose({ board }, strength, random): Search<Move> {
      const group = yield* lookAhead(tree, board, SIGHTS[strength], random);
      return cellName(cellAt(board, group[0]));
    },
    pace: (_, random) => 1000 + random.below(1200),
  },
  points: ({ earned }) => Number(earned),
  cellsOf(_, move) {
    // The view lights the whole group of a hint's first cell.
    const cell = parseCell(move);
    return cell ? [cell] : [];
  },
};

const race: Race<State> = {
  board: game,
  rule: t.raceRule,
  *deal(random) {
    const { board } = yield* clearableBoard(LAYOUTS.medium, random);
    return formatSetup({ board, scoring: 'standard', origin: 'clearable' });
  },
  merit: (state) => Number(scoreOf(state)),
  showsProgress: true,
  figure: (state) => formatScore(scoreOf(state)),
};

export const duo: Duo<State> = { turns, race };
