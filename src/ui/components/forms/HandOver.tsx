import type { VNode } from 'preact';
import { findOrAddPlayer } from '../../../app/people/players';
import { err, ok, type Result } from '../../../core/result';
import * as t from '../../../locales/sheets';
import { useServices } from '../../services';
import { ActionList } from '../Action';
import { ICONS } from '../icons';
import { NameForm } from './NameForm';

/** Asks who takes the phone: another player on it, or someone new. */
export function HandOver({ from, handTo }: { from: string; handTo: (player: string) => void }): VNode {
  const services = useServices();
  const others = services.players.present.filter(({ id }) => id !== from);
  const take = (name: string): Result<void> => {
    const { id } = findOrAddPlayer(services, name);
    return id === from ? err('ownName') : ok(handTo(id));
  };
  return (
    <>
      <ActionList
        class="tags"
        actions={others.map(({ id, name }) => ({ label: name, icon: ICONS.player, act: () => handTo(id) }))}
      />
      <NameForm label={t.someoneNew()} button={t.handOver()} take={take} />
    </>
  );
}
