import type { VNode } from 'preact';
import { Icon, ICONS } from '../Icon';
import { usePlayer } from '../../hooks';
import { useServices } from '../../services';

/** Everyone on this device, one tap from taking the seat. */
export function PlayerList(): VNode {
  const { roster, navigation } = useServices();
  const active = usePlayer().id;
  const choose = async (id: string): Promise<void> => {
    await navigation.closeSheet();
    roster.activate(id);
  };
  return (
    <div class="tags" role="group" aria-label="Players">
      {roster.present.map(({ id, name }) => (
        <button key={id} type="button" class="button" aria-pressed={id === active} onClick={() => void choose(id)}>
          <Icon path={id === active ? ICONS.check : ICONS.player} />
          <bdi>{name}</bdi>
        </button>
      ))}
      <button type="button" class="button quiet" onClick={() => navigation.go({ screen: 'players' })}>
        <Icon path={ICONS.edit} />
        Add or rename
      </button>
    </div>
  );
}
