import type { VNode } from 'preact';
import { progressIn } from '../../../../app/progress/journey';
import { resultsLike } from '../../../../app/progress/results';
import { formatRoute } from '../../../../app/route';
import { dayOf } from '../../../../core/calendar';
import { leaderboard } from '../../../../core/results/leaderboard';
import { variantFor } from '../../../../core/results/ranking';
import * as t from '../../../../locales/compare';
import { formatDate } from '../../../../text/format';
import { formatResult } from '../../../../text/results';
import { useLoad } from '../../../hooks';
import type { PlayContext } from '../context';
import './side-panel.css';

const PLACES = 5;

/** For the spare room on a tablet or a desktop. */
export function SidePanel({ saved, services }: PlayContext): VNode {
  const { game, player, mode } = saved.summary;
  const { value: plays = [] } = useLoad(resultsLike, saved);
  const { value: progress } = useLoad(progressIn, game, player);
  const variant = variantFor(saved.game, mode);
  const best = leaderboard(variant, plays).slice(0, PLACES);
  return (
    <section class="card side-panel" aria-label={t.record()} data-no-play>
      <h2>{t.record()}</h2>
      {best.length === 0 && <p class="dim">{t.noBest()}</p>}
      {best.map(({ id, finish }) => (
        <a key={id} href={formatRoute({ screen: 'replay', id, ofFinish: true })}>
          <strong>{formatResult(variant, finish)}</strong> <small>{formatDate(dayOf(services.clock, finish))}</small>
        </a>
      ))}
      {progress && (
        <a href={formatRoute({ screen: 'journey', game })}>
          {t.journey({ number: progress.next, stars: progress.total })}
        </a>
      )}
    </section>
  );
}
