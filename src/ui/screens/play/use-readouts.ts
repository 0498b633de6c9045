import type { Readout } from '../../../core/contract/game';
import { isDaily } from '../../../core/records/kinds';
import type { SavedPlay } from '../../../core/records/saved-play';
import { variantFor } from '../../../core/results/ranking';
import * as t from '../../../locales/app';
import { type LoadContext, useLoad } from '../../hooks';
import type { PlayContext } from './commands';

const FULL_ROW = 3;
const NONE = '–';

async function loadBest(
  context: LoadContext,
  saved: SavedPlay | false,
  _finished: unknown,
): Promise<string | undefined> {
  return saved ? (await (await import('../../../app/progress/results')).bestOf(context, saved))?.score : undefined;
}

/** The game's own readouts, with the coach's par before the last, and the score to aim at where there is room. */
export function useReadouts({ saved, live, parts }: PlayContext, isPainted: boolean): readonly Readout[] {
  const [{ game }, summary] = [saved, live.summary.value];
  const own = live.controller.scene.peek().readouts;
  const par = live.par.value ?? (live.hasPar ? { label: t.par(), text: NONE } : undefined);
  const readouts = par ? [...own.slice(0, -1), par, ...own.slice(-1)] : own;
  const isFull = parts !== undefined || readouts.length >= FULL_ROW;
  const { value: best } = useLoad(loadBest, isPainted && !isFull && saved, summary.finish?.at);
  if (isFull) return readouts;
  const [label, score] = isDaily(summary) ? [t.target(), summary.occasion.target] : [t.best(), best];
  return [
    ...readouts,
    { label, text: score === undefined ? NONE : variantFor(game, summary.mode).format(BigInt(score)) },
  ];
}
