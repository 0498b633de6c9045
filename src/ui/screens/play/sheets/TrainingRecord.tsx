import type { VNode } from 'preact';
import type { Finished } from '../../../../core/results/counting';
import { batches } from '../../../../core/results/statistics';
import { bestRun, ratingOf, runsIn } from '../../../../core/results/training';
import * as t from '../../../../locales/training';
import { formatCount } from '../../../../text/format';
import { Chart } from '../../../components/figures/Chart';
import { Figures } from '../../../components/figures/Figures';

const MOST_POINTS = 80;

/** The best run and, once it has settled, the rating. */
export function TrainingRecord({ puzzles }: { puzzles: readonly Finished[] }): VNode {
  const { history, now, isSettled } = ratingOf(puzzles);
  const values = batches(history, MOST_POINTS).map((batch) => batch[batch.length - 1]);
  const figures = [[t.bestRun(), formatCount(bestRun(runsIn(puzzles)))]];
  if (isSettled) figures.push([t.rating(), formatCount(now)]);
  return (
    <>
      <Figures figures={figures} isLarge />
      {isSettled ? (
        <Chart
          label={t.chart({ values: values.join(', ') })}
          values={values}
          dots={[values.length - 1]}
          ends={[formatCount(Math.max(...values)), formatCount(Math.min(...values))]}
        />
      ) : (
        <p class="dim">{t.unsettled()}</p>
      )}
    </>
  );
}
