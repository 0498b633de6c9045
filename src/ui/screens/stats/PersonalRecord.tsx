import type { VNode } from 'preact';
import { dayAt, formatDate } from '../../../core/calendar';
import type { Game, Variant } from '../../../core/contract/game';
import { type Finished, formatResult, variantFor } from '../../../core/results/ranking';
import {
  batches,
  chartValues,
  formatDecimal,
  meansOf,
  recordOf,
  type Streak,
  formatAverage,
  sumUpStat,
  trendOf,
} from '../../../core/results/statistics';
import { formatClock, formatCount } from '../../../text/format';
import { Chart } from '../../components/figures/Chart';
import { Figures } from '../../components/figures/Figures';
import { today } from '../../../app/plays/start';
import { usePlayer } from '../../hooks';
import { useServices } from '../../services';

const MOST_DOTS = 40;
const SMOOTHING = 5;

const averageOf = (variant: Variant, plays: readonly Finished[]): string =>
  formatAverage(
    variant,
    plays.map(({ finish }) => BigInt(finish.score)),
  );

function sayTrend(variant: Variant, plays: readonly Finished[]): string {
  const trend = trendOf(
    variant,
    plays.map(({ finish }) => finish.score),
  );
  if (!trend) return 'After four results, this says whether you are improving.';
  const [before, after] = batches(plays, 2);
  const verdict = {
    improving: 'You are improving',
    steady: 'You are holding steady',
    slipping: 'You have slipped a little',
  }[trend];
  return `${verdict}: your last ${formatCount(after.length)} games average ${averageOf(variant, after)}, against ${averageOf(variant, before)} before.`;
}

function Progress({ variant, plays }: { variant: Variant; plays: readonly Finished[] }): VNode {
  const zone = useServices().clock.zone();
  const values = meansOf(batches(chartValues(plays.map(({ finish }) => finish.score)), MOST_DOTS));
  const labels = batches(plays, MOST_DOTS).map((group) => averageOf(variant, group));
  const trend = meansOf(values.map((_, index) => values.slice(Math.max(0, index + 1 - SMOOTHING), index + 1)));
  const [first, last] = [plays[0], plays[plays.length - 1]].map(({ finish }) => formatDate(dayAt(finish.at, zone)));
  const at = (value: number): string => labels[values.indexOf(value)];
  return (
    <>
      <Chart
        label={`${variant.measure} from ${first} to ${last}: ${labels.join('; ')}.`}
        values={values}
        trend={trend}
        marks={values.map((_, index) => index)}
        ends={[at(Math.max(...values)), at(Math.min(...values))]}
      />
      <p class="dim">
        {variant.measure}, {first} to {last}; {variant.better} is better. {sayTrend(variant, plays)}
      </p>
    </>
  );
}

const sayStreak = ({ current, longest }: Streak): string => `${formatCount(current)} (best ${formatCount(longest)})`;

export function PersonalRecord({ game, mode, plays }: { game: Game; mode: string; plays: readonly Finished[] }): VNode {
  const services = useServices();
  const { name } = usePlayer();
  const variant = variantFor(game, mode);
  const { played, won, time, wins, days, best, scored } = recordOf(
    variant,
    plays,
    today(services),
    services.clock.zone(),
  );
  const figures = [
    ['Played', formatCount(played)],
    ['Won', formatCount(won)],
    ['Best', best ? formatResult(variant, best.finish) : '–'],
    ['Average', scored.length > 0 ? averageOf(variant, scored) : '–'],
    ['Time played', formatClock(time)],
    ['Wins in a row', sayStreak(wins)],
    ['Days in a row', sayStreak(days)],
    ...game.scoring.stats.map((fact) => [fact.label, formatDecimal(sumUpStat(fact, plays))]),
  ];
  return (
    <section class="card">
      <h2>
        <bdi>{name}</bdi>’s record
      </h2>
      {played === 0 ? <p class="dim">No finished game in this mode yet.</p> : <Figures figures={figures} />}
      {scored.length > 1 && <Progress variant={variant} plays={scored} />}
    </section>
  );
}
