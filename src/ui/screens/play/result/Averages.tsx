import type { VNode } from 'preact';
import { latestSolves } from '../../../../app/progress/results';
import type { Variant } from '../../../../core/contract/game';
import { type Solve, trimmedAverage } from '../../../../core/results/averages';
import { variantFor } from '../../../../core/results/ranking';
import * as t from '../../../../locales/compare';
import { formatScoreOf } from '../../../../text/results';
import { type LoadContext, useLoad } from '../../../hooks';
import { useServices } from '../../../services';
import type { PlayContext } from '../context';
import './averages.css';

async function load(
  context: LoadContext,
  player: string,
  game: string,
  mode: string,
  count: number,
  _inProgress: unknown,
): Promise<Solve[]> {
  return count > 0 ? latestSolves(context, player, game, mode, count) : [];
}

function formatSolve(variant: Variant, time: number | undefined): string {
  if (time === undefined) return '–';
  return time === Infinity ? t.didNotFinish() : formatScoreOf(variant, BigInt(time));
}

/** The active player's last solve in a mode, and its averages, as labels with their values. */
export function useAverages(game: string, mode: string, variant: Variant): { last: string[]; averages: string[][] } {
  const { id, current } = useServices().players.active;
  const counts = variant.averages ?? [];
  const { value: solves = [] } = useLoad(load, id, game, mode, Math.max(0, ...counts), current[game]);
  return {
    last: [t.last(), formatSolve(variant, solves.at(-1)?.time)],
    averages: counts.map((count) => [t.averageOf({ count }), formatSolve(variant, trimmedAverage(solves, count))]),
  };
}

/** Where one deal follows another with no result card, this says how the last went. */
export function Averages({ saved: { game, summary } }: PlayContext): VNode {
  const { last, averages } = useAverages(summary.game, summary.mode, variantFor(game, summary.mode));
  return (
    <dl class="readouts averages" aria-live="polite">
      {[last, ...averages].map(([label, text]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
