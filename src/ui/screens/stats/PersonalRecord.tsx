import type { VNode } from 'preact';
import { dayOf } from '../../../core/calendar';
import type { Game, Variant } from '../../../core/contract/game';
import { variantKey } from '../../../core/records/summary';
import type { Finished } from '../../../core/results/counting';
import { variantFor } from '../../../core/results/ranking';
import { batches, chartValues, meansOf, recordOf, sumUpStat, trendOf } from '../../../core/results/statistics';
import * as t from '../../../locales/stats';
import { formatClock, formatCount, formatDate, formatDecimal } from '../../../text/format';
import { formatAverage } from '../../../text/summaries';
import { formatResult } from '../../../text/results';
import { Chart } from '../../components/figures/Chart';
import { Figures } from '../../components/figures/Figures';
import { useServices } from '../../services';
import { useAverages } from '../play/result/Averages';

const MOST_DOTS = 40;
const SMOOTHING = 5;

const scoresOf = (plays: readonly Finished[]): string[] => plays.map(({ finish }) => finish.score);

const averageOf = (variant: Variant, plays: readonly Finished[]): string =>
  formatAverage(variant, scoresOf(plays).map(BigInt));

function formatTrend(variant: Variant, plays: readonly Finished[]): string {
  const trend = trendOf(variant, scoresOf(plays));
  const [before, after] = batches(plays, 2);
  return trend
    ? t.trend({ trend, count: after.length, after: averageOf(variant, after), before: averageOf(variant, before) })
    : t.noTrend();
}

function Progress({ variant, plays }: { variant: Variant; plays: readonly Finished[] }): VNode {
  const { clock } = useServices();
  const { measure, better } = variant;
  const values = meansOf(batches(chartValues(scoresOf(plays)), MOST_DOTS));
  const labels = batches(plays, MOST_DOTS).map((group) => averageOf(variant, group));
  const trend = meansOf(values.map((_, index) => values.slice(Math.max(0, index + 1 - SMOOTHING), index + 1)));
  const [first, last] = [plays[0], plays[plays.length - 1]].map(({ finish }) => formatDate(dayOf(clock, finish)));
  const at = (value: number): string => labels[values.indexOf(value)];
  return (
    <>
      <Chart
        label={t.chart({ measure, first, last, values: labels.join('; ') })}
        values={values}
        trend={trend}
        dots={values.map((_, index) => index)}
        ends={[at(Math.max(...values)), at(Math.min(...values))]}
      />
      <p class="dim">
        {t.chartNote({ measure, first, last, better })} {formatTrend(variant, plays)}
      </p>
    </>
  );
}

interface Props {
  readonly id: string;
  readonly game: Game;
  readonly mode: string;
  readonly plays: readonly Finished[];
}

export function PersonalRecord({ id, game, mode, plays }: Props): VNode {
  const { players, clock } = useServices();
  const variant = variantFor(game, mode);
  const { averages } = useAverages(id, mode, variant);
  const { played, won, time, wins, days, best, scored } = recordOf(variant, plays, clock);
  const stats = (areHeadlines: boolean): string[][] =>
    game.scoring.stats
      .filter(
        ({ isHeadline = false, variants, isSplit }) =>
          !isSplit && isHeadline === areHeadlines && (variants?.includes(variantKey(mode)) ?? true),
      )
      .map((stat) => ({ label: stat.label(), value: sumUpStat(stat, plays) }))
      .filter(({ value }) => value !== 0)
      .map(({ label, value }) => [label, formatDecimal(value)]);
  const headlines = [[t.best(), best ? formatResult(variant, best.finish) : '–'], ...averages, ...stats(true)];
  const figures = [
    [t.played(), formatCount(played)],
    ...(won === 0 ? [] : [[t.won(), formatCount(won)]]),
    [t.average(), scored.length > 0 ? averageOf(variant, scored) : '–'],
    [t.timePlayed(), formatClock(time)],
    ...(won === 0 ? [] : [[t.winsInARow(), t.streak(wins)]]),
    [t.daysInARow(), t.streak(days)],
    ...stats(false),
  ];
  return (
    <section class="card">
      <h2>{t.record(players.active)}</h2>
      {played === 0 ? <p class="dim">{t.noGames()}</p> : <Figures figures={headlines} isLarge />}
      {scored.length > 1 && <Progress variant={variant} plays={scored} />}
      {played > 0 && <Figures figures={figures} />}
    </section>
  );
}
