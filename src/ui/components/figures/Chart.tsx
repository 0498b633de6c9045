import type { VNode } from 'preact';
import './chart.css';

const WIDTH = 1000;
const HEIGHT = 100;

interface Props {
  /** The text equivalent. */
  readonly label: string;
  readonly values: readonly number[];
  /** Indexes that get a dot. */
  readonly dots: readonly number[];
  readonly chosen?: number;
  /** A smoother line over the same places. */
  readonly trend?: readonly number[];
  /** Words for the highest and lowest values. */
  readonly ends?: readonly [string, string];
}

/** A line that stretches to its box; strokes keep their width, so dots stay round. */
export function Chart({ label, values, dots, chosen, trend, ends }: Props): VNode {
  const low = Math.min(...values);
  const high = Math.max(...values);
  const x = (index: number): number => (values.length > 1 ? (index / (values.length - 1)) * WIDTH : WIDTH / 2);
  const y = (value: number): number => (high > low ? ((high - value) / (high - low)) * HEIGHT : HEIGHT / 2);
  const through = (series: readonly number[]): string =>
    `M${series.map((value, index) => `${x(index)} ${y(value)}`).join('L')}`;
  return (
    <div class="chart" role="img" aria-label={label}>
      {ends && (
        <div class="chart-scale">
          <span>{ends[0]}</span>
          <span>{ends[1]}</span>
        </div>
      )}
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="none" aria-hidden="true">
        <path class="chart-rule" d={`M0 0H${WIDTH}M0 ${HEIGHT}H${WIDTH}`} />
        {chosen !== undefined && <path class="chart-chosen" d={`M${x(chosen)} 0V${HEIGHT}`} />}
        <path class="chart-line" d={through(trend ?? values)} />
        <path class="chart-dots" d={dots.map((index) => `M${x(index)} ${y(values[index])}h0.01`).join('')} />
      </svg>
    </div>
  );
}
