import type { VNode } from 'preact';
import { variantFor } from '../../../core/results/ranking';
import { type Tally, talliesOf } from '../../../core/results/tally';
import { readDuels } from '../../../platform/storage/record-store';
import { GAME_IDS, loadGames } from '../../../app/games';
import { useLoad } from '../../hooks';
import { type Services, useServices } from '../../services';
import './lists.css';

async function loadTallies({ database, saver, roster }: Services, player: string): Promise<Tally[]> {
  await saver.flush();
  const duels = (await readDuels(database)).filter(({ game }) => GAME_IDS.includes(game));
  const games = await loadGames(duels.map(({ game }) => game));
  return talliesOf(player, duels, roster.players.value, ({ game, mode }) => variantFor(games[game], mode));
}

export function HeadToHead({ player }: { player: string }): VNode {
  const services = useServices();
  const { value: tallies = [], busy } = useLoad(() => loadTallies(services, player), [player]);
  return (
    <section class="card" aria-label="Head to head" aria-busy={busy}>
      <h2>Head to head</h2>
      {!busy && tallies.length === 0 && (
        <p class="dim">Challenge someone from a result, and your running score in all games appears here.</p>
      )}
      {tallies.map(({ rival, name, won, lost, drawn, unverified }) => (
        <p key={rival} class="tally">
          <bdi>{services.roster.nameOf(player)}</bdi>{' '}
          <strong>
            {won}–{lost}
          </strong>{' '}
          <bdi>{name}</bdi>{' '}
          <small>
            {[drawn > 0 && `${drawn} drawn`, unverified > 0 && `${unverified} unverified`].filter(Boolean).join(', ')}
          </small>
        </p>
      ))}
    </section>
  );
}
