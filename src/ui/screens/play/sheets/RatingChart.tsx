import type { VNode } from 'preact';
import { batches } from '../../../../core/results/statistics';
import * as t from '../../../../locales/training';
import { formatCount } from '../../../../text/format';
import { Chart } from '../../../components/figures/Chart';
import { Figures } from '../../../components/figures/Figures';

const MOST_POINTS = 80;

/** `ratings` are the first, and one after each rated puzzle. */
export function RatingChart({ ratings }: { ratings: readonly number[] }): VNode {
  const values = batches(ratings, MOST_POINTS).map((batch) => batch[batch.length - 1]);
  const figures = [
    [t.rating(), formatCount(ratings[ratings.length - 1])],
    [t.rated(), formatCount(ratings.length - 1)],
  ];
  return (
    <>
      <Figures figures={figures} isLarge />
      {ratings.length > 1 && (
        <Chart
          label={t.chart({ values: values.join(', ') })}
          values={values}
          dots={[values.length - 1]}
          ends={[formatCount(Math.max(...values)), formatCount(Math.min(...values))]}
        />
      )}
    </>
  );
}
