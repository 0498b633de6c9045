import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Placeholder } from '../../components/Page';
import { loadGameAndView, nameOfGame } from '../../../app/games';
import { useLoad, usePlayer } from '../../hooks';
import type { Place } from '../../navigation/navigation';
import { useServices } from '../../services';
import { arrive } from '../../../app/plays/resume';
import { LivePlay } from './PlayView';
import { takeUp } from '../../../app/plays/start';

/** Opens the play that the address stands for, for the active player. */
export function PlayScreen({ place }: { place: Place }): VNode {
  const services = useServices();
  const { navigation, saver, offline } = services;
  const player = usePlayer().id;
  const { route } = place;
  const { value, failure, busy } = useLoad(
    async (signal) => {
      const arrival =
        place.arrival?.open.summary.player === player ? place.arrival : await arrive(services, navigation.address);
      if (signal.aborted) return undefined;
      // Before anything else is awaited: the address already stands for this play, and a reload must find it.
      takeUp(services, arrival.open, navigation.address.screen);
      navigation.noteShownPlay(arrival.open.id);
      if (route.screen === 'game' && route.position !== undefined) {
        // Once it is saved, a reload must resume it and not set it up again.
        void saver.flush().then(() => signal.aborted || navigation.rename({ screen: 'game', game: route.game }));
      }
      return { arrival, kit: await loadGameAndView(arrival.open.summary.game) };
    },
    [place, player],
  );
  useEffect(() => {
    if (!busy) offline.start();
  }, [busy]);
  if (value) return <LivePlay {...value} busy={busy} />;
  if (!failure) return <main aria-busy="true" />;
  return <Placeholder title={'game' in route ? nameOfGame(route.game) : 'Game'} failure={failure} />;
}
