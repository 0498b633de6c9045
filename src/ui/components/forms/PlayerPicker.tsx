import type { VNode } from 'preact';
import * as t from '../../../locales/players';
import { useServices } from '../../services';
import { Button } from '../Action';
import { Pill } from '../Header';
import { ICONS } from '../icons';
import { Sheet } from '../Sheet';

/** Everyone on this device, one tap from being the active player. */
export function PlayerList(): VNode {
  const { players, navigation } = useServices();
  const choose = async (id: string): Promise<void> => {
    await navigation.closeSheet();
    players.activate(id);
  };
  return (
    <div class="tags" role="group" aria-label={t.title()}>
      {players.present.map(({ id, name }) => {
        const pressed = id === players.active.id;
        return (
          <Button
            key={id}
            label={name}
            icon={pressed ? ICONS.check : ICONS.player}
            pressed={pressed}
            act={() => void choose(id)}
          />
        );
      })}
      <Button
        look="button quiet"
        label={t.addOrRename()}
        icon={ICONS.edit}
        act={() => navigation.go({ screen: 'players' })}
      />
    </div>
  );
}

export function PlayerPill(): VNode {
  const { players, navigation } = useServices();
  return (
    <>
      <Pill of={t.player()} text={players.active.name} open={() => navigation.openSheet('players')} />
      {navigation.sheet.value === 'players' && (
        <Sheet title={t.whoIsPlaying()}>
          <PlayerList />
        </Sheet>
      )}
    </>
  );
}
