import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { dayAt, formatDate } from '../../../core/calendar';
import type { Game } from '../../../core/contract/game';
import { type Finished, leaderboard, formatResult, variantFor } from '../../../core/results/ranking';
import { Switch } from '../../components/forms/Fields';
import { useServices } from '../../services';

const PLACES = 10;

export function Leaderboard({ game, mode, plays }: { game: Game; mode: string; plays: readonly Finished[] }): VNode {
  const { roster, clock } = useServices();
  const [hidesHelped, setHidesHelped] = useState(false);
  const variant = variantFor(game, mode);
  const best = leaderboard(variant, hidesHelped ? plays.filter(({ finish }) => !finish.helped) : plays).slice(
    0,
    PLACES,
  );
  return (
    <section class="card">
      <h2>Leaderboard</h2>
      <Switch
        label="Hide games played with help"
        note="Undo, a hint or any other word from the coach."
        on={hidesHelped}
        set={setHidesHelped}
      />
      {best.length === 0 && (
        <p class="dim">{variant.ranks === 'none' ? 'This mode is not ranked.' : 'No ranked result yet.'}</p>
      )}
      <ol class="leaders" aria-label="Leaderboard">
        {best.map(({ id, player, finish }) => (
          <li key={id}>
            <a href={`#/replay/${id}`}>
              <span class="grow">
                <bdi>{roster.nameOf(player)}</bdi>{' '}
                <small>
                  {formatDate(dayAt(finish.at, clock.zone()))}
                  {finish.helped && ' · with help'}
                </small>
              </span>{' '}
              <strong>{formatResult(variant, finish)}</strong>
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}
