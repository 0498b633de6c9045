import { bestOf } from '../../../app/progress/results';
import type { Readout } from '../../../core/contract/game';
import type { SavedPlay } from '../../../core/records/saved-play';
import * as t from '../../../locales/app';
import { formatResult, formatScoreOf } from '../../../text/results';
import { type LoadContext, useLoad } from '../../hooks';
import type { PlayContext } from './context';

const FULL_ROW = 3;
const NONE = '–';

async function loadBest(
  context: LoadContext,
  saved: SavedPlay | false,
  _finished: unknown,
): Promise<string | undefined> {
  return saved ? (await bestOf(context, saved))?.score : undefined;
}

/** The game's own readouts, with the coach's par before the last, and a rival's result or the score to aim at where there is room. */
export function useReadouts({ saved, live, kind }: PlayContext, isPainted: boolean): readonly Readout[] {
  const summary = live.summary.value;
  const { rival } = summary.occasion;
  const hasRival = rival !== undefined && rival.outcome !== 'playing';
  const own = live.controller.scene.peek().readouts.filter(({ isTarget }) => !isTarget || !hasRival);
  const par = live.showsPar ? (live.par.value ?? { label: t.par(), text: NONE }) : undefined;
  const readouts = par ? [...own.slice(0, -1), par, ...own.slice(-1)] : own;
  const isFull = kind.isExercise || readouts.length >= FULL_ROW;
  const { value: best } = useLoad(loadBest, isPainted && !isFull && saved, summary.finish?.at);
  if (isFull) return readouts;
  if (hasRival) return [...readouts, { label: rival.name, text: formatResult(saved.variant, rival) }];
  const target = kind.target?.(summary);
  const score = target ?? best;
  const text = score === undefined ? NONE : formatScoreOf(saved.variant, BigInt(score));
  return [...readouts, { label: target === undefined ? t.best() : t.target(), text }];
}
