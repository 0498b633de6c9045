import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dayOf } from '../../../core/calendar';
import type { Game } from '../../../core/contract/game';
import { type Finished, firstTries } from '../../../core/results/counting';
import { leaderboard } from '../../../core/results/leaderboard';
import { variantFor } from '../../../core/results/ranking';
import * as t from '../../../locales/stats';
import { formatDate, formatNotes } from '../../../text/format';
import { formatHelp } from '../../../text/summaries';
import { formatResult } from '../../../text/results';
import { Switch } from '../../components/forms/Fields';
import { formatRoute } from '../../../app/route';
import { useServices } from '../../services';

const PLACES = 10;

export function Leaderboard({ game, mode, plays }: { game: Game; mode: string; plays: readonly Finished[] }): VNode {
  const { players, clock } = useServices();
  const [hidesHelped, setHidesHelped] = useState(false);
  const variant = variantFor(game, mode);
  const shown = firstTries(plays).filter(({ finish }) => !(hidesHelped && finish.helped));
  const best = leaderboard(variant, shown).slice(0, PLACES);
  return (
    <section class="card">
      <h2>{t.leaderboard()}</h2>
      <Switch label={t.hideHelped()} note={t.hideHelpedNote()} on={hidesHelped} set={setHidesHelped} />
      {best.length === 0 && <p class="dim">{variant.ranks === 'none' ? t.notRanked() : t.noRanked()}</p>}
      <ol class="leaders" aria-label={t.leaderboard()}>
        {best.map(({ id, player, finish }) => (
          <li key={id}>
            <a href={formatRoute({ screen: 'replay', id, ofFinish: true })}>
              <span class="grow">
                <bdi>{players.nameOf(player)}</bdi>{' '}
                <small>{formatNotes(formatDate(dayOf(clock, finish)), formatHelp(finish))}</small>
              </span>{' '}
              <strong>{formatResult(variant, finish)}</strong>
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
