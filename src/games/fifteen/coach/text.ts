import { cellName } from '../../../core/cell';
import type { CoachText } from '../../../core/contract/coach-text';
import { formatList } from '../../../text/format';
import * as t from '../locales/coach';
import type { State } from '../rules';
import { cellOf, GAP, parsePath, slide } from '../rules/board';
import type { FifteenAnswers, ShownRun } from './answers';

const SLIPS = {
  tooFar: t.tooFar,
  wrongWay: t.wrongWay,
  wasHome: t.wasHome,
  homeward: t.homeward,
  awayFirst: t.awayFirst,
  nextHome: t.nextHome,
  slip: t.slip,
};
/** A shorter run of good moves is nothing to praise. */
const WORTH_PRAISE = 4;

const listed = ({ direction, tiles, hasPlain }: ShownRun): { direction: string; tiles: string } => ({
  direction,
  tiles: hasPlain ? t.plainTiles({ count: tiles.length }) : formatList(tiles.map(String).reverse()),
});

function mistake(reason: FifteenAnswers['mistake']): string {
  if ('loss' in reason) return SLIPS[reason.kind](reason);
  if (reason.kind === 'slow') return t.slow(reason);
  if (reason.kind === 'broke') return t.broke(reason);
  if (reason.kind === 'lastTwo') return t.lastTwo(reason);
  return (reason.kind === 'circle' ? t.circle : t.undone)(reason);
}

function praise(game: FifteenAnswers['summary']): string {
  if (!game.isFinished) return t.tilesHome(game);
  if (game.made === game.length && game.proven) return t.perfectSolve();
  return game.flawless >= WORTH_PRAISE ? t.perfectEnd(game) : t.youSolved();
}

function summary(game: FifteenAnswers['summary']): string {
  if (!game.isFinished) return t.unfinished(game);
  return (game.made === game.length ? t.perfect : t.finished)(game);
}

export const coachText: CoachText<FifteenAnswers, State> = {
  describe(state, [move]) {
    // The gap ends where the pushed tile began.
    const path = parsePath(move);
    return t.describe({ cell: cellName(cellOf(slide(state, path), GAP)), direction: path[0] });
  },
  hint({ run, aim, purpose = '', ...left }) {
    if (!run) return t.solved();
    if (aim) return t.slideForAim({ ...left, ...listed(run), part: aim.part });
    return left.length > run.tiles.length ? t.slide({ ...left, ...listed(run), purpose }) : t.lastSlide(listed(run));
  },
  assess: t.distance,
  par: (par) => ({ label: t.par(), text: t.parValue(par) }),
  review: { measure: t.measure, praise, summary, mistake },
  judge: (reason) => ({ illegal: t.illegal, good: t.good, costly: t.costly })[reason.why](reason),
  puzzleGoal: (turns) => t.puzzleGoal({ turns }),
};
