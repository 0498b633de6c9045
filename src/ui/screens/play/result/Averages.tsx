import type { VNode } from 'preact';
import { resultsLike } from '../../../../app/results';
import type { Variant } from '../../../../core/contract/game';
import type { Finished } from '../../../../core/results/counting';
import { isRanked, variantFor } from '../../../../core/results/ranking';
import { trimmedAverage } from '../../../../core/results/statistics';
import * as t from '../../../../locales/compare';
import { formatResult } from '../../../../text/results';
import { useLoad } from '../../../hooks';
import type { PlayContext } from '../commands';
import './averages.css';

/** Labels with their values. */
export function averagesOf(variant: Variant, plays: readonly Finished[]): string[][] {
  const ranked = plays.filter(({ finish }) => isRanked(variant, finish));
  return (variant.averages ?? []).map((count) => {
    const average = trimmedAverage(ranked, count);
    return [t.averageOf({ count }), average === undefined ? '–' : variant.format(average)];
  });
}

/** Where one deal follows another with no result card, this says how the last went. */
export function Averages({ saved }: PlayContext): VNode {
  const { value: plays = [] } = useLoad(resultsLike, saved);
  const [variant, last] = [variantFor(saved.game, saved.summary.mode), plays.at(-1)];
  const figures = [[t.last(), last ? formatResult(variant, last.finish) : '–'], ...averagesOf(variant, plays)];
  return (
    <dl class="readouts averages" aria-live="polite">
      {figures.map(([label, text]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
