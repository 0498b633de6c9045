import type { CoachText } from '../../../core/contract/coach-text';
import { formatList } from '../../../text/format';
import * as t from '../locales/coach';
import type { FifteenAnswers, ShownRun } from './answers';

const listed = ({ direction, tiles, hasPlain }: ShownRun): { direction: string; tiles: string } => ({
  direction,
  tiles: hasPlain ? t.plainTiles({ count: tiles.length }) : formatList(tiles.map(String).reverse()),
});

export const coachText: CoachText<FifteenAnswers> = {
  hint: ({ run, ...left }) =>
    run ? (left.length > run.tiles.length ? t.slide : t.lastSlide)({ ...left, ...listed(run) }) : t.solved(),
  assess: t.distance,
  par: (par) => ({ label: t.par(), text: t.parValue(par) }),
  review: {
    measure: t.measure,
    summary: (game) => (game.isFinished && game.made === game.length ? t.perfect : t.summary)(game),
    mistake: (mistake) => t.mistake({ ...mistake, ...listed(mistake.run) }),
  },
  judge: (reason) => ({ illegal: t.illegal, good: t.good, costly: t.costly })[reason.why](reason),
};
