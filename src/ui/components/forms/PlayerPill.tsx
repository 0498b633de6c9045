import type { VNode } from 'preact';
import { PlayerList } from './PlayerList';
import { usePlayer, useSignal } from '../../hooks';
import { useServices } from '../../services';
import { Pill } from '../Header';
import { Sheet } from '../Sheet';

export function PlayerPill(): VNode {
  const { navigation } = useServices();
  const sheet = useSignal(navigation.sheet);
  return (
    <>
      <Pill of="Player" text={usePlayer().name} open={() => navigation.openSheet('players')} />
      {sheet === 'players' && (
        <Sheet title="Who is playing?">
          <PlayerList />
        </Sheet>
      )}
    </>
  );
}
