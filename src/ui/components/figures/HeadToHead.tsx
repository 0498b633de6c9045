import type { VNode } from 'preact';
import { headToHead } from '../../../app/plays/history';
import * as t from '../../../locales/compare';
import { formatNotes } from '../../../text/format';
import { useLoad } from '../../hooks';
import { useServices } from '../../services';
import './lists.css';

export function HeadToHead({ player, hidesWhenEmpty }: { player: string; hidesWhenEmpty?: boolean }): VNode | null {
  const { players } = useServices();
  const { value: tallies = [], busy } = useLoad(headToHead, player);
  if (hidesWhenEmpty && !busy && tallies.length === 0) return null;
  return (
    <section class="card" aria-label={t.headToHead()} aria-busy={busy}>
      <h2>{t.headToHead()}</h2>
      {!busy && tallies.length === 0 && <p class="dim">{t.noTally()}</p>}
      {tallies.map(({ rival, name, won, lost, drawn, unverified }) => (
        <p key={rival} class="tally">
          <bdi>{players.nameOf(player)}</bdi> <strong>{`${won}–${lost}`}</strong> <bdi>{name}</bdi>{' '}
          <small>
            {formatNotes(
              drawn > 0 && t.drawn({ count: drawn }),
              unverified > 0 && t.unverifiedCount({ count: unverified }),
            )}
          </small>
        </p>
      ))}
    </section>
  );
}
