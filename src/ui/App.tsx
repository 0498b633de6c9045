import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import './styles/tokens.css';
import './styles/base.css';
import './components/components.css';
import { useAppearance } from './appearance';
import { Alerts } from './components/Alerts';
import { Boundary } from './components/Boundary';
import { useAfterPaint } from './hooks';
import { useLanguage } from './language';
import { isPlayRoute, keyOf, Screen } from './navigation/Screen';
import { type Services, ServicesContext, useServices } from './services';

function Shell(): VNode {
  const { navigation, offline, journal, finishStarting } = useServices();
  const place = navigation.place.value;
  const { route } = place;
  const isPlaying = isPlayRoute(route);
  // A reload waits until the player has left the board.
  const isAtBoard = isPlaying || route.screen === 'table' || route.screen === 'live';
  const mustReload = offline.needsReload && !isAtBoard && (journal.isSaved.value || !!journal.saveError.value);
  const isPainted = useAfterPaint(!isPlaying);
  useAppearance();
  useEffect(() => {
    if (mustReload) location.reload();
    else if (isPainted && !isPlaying) finishStarting();
  }, [mustReload, isPlaying, isPainted, finishStarting]);
  return (
    <>
      <Alerts />
      <Boundary key={keyOf(route)}>
        <Screen place={place} />
      </Boundary>
    </>
  );
}

export const App = ({ services }: { services: Services }): VNode => (
  <ServicesContext.Provider value={useLanguage(services)}>
    <Shell />
  </ServicesContext.Provider>
);
