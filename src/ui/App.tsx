import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { formatRoute } from './navigation/route';
import './styles/tokens.css';
import './styles/base.css';
import './components/components.css';
import { Alerts } from './components/Alerts';
import { Boundary } from './components/Boundary';
import { guardFocus } from './navigation/focus';
import { isPlayRoute, Screen } from './navigation/Screen';
import { useSignal } from './hooks';
import { useAppearance } from './preferences';
import { type Services, ServicesContext, useServices } from './services';

/** Once an update has taken over, this page's other parts can no longer be fetched: it reloads, but never during play. */
function useUpdateReload(isPlaying: boolean): void {
  const { offline, saver } = useServices();
  const { update } = useSignal(offline.state);
  const isSaved = useSignal(saver.isSaved);
  useEffect(() => {
    if (update === 'applied' && !isPlaying && isSaved) location.reload();
  }, [update, isPlaying, isSaved]);
}

function Shell(): VNode {
  const { navigation, offline, saver, alert } = useServices();
  const place = useSignal(navigation.place);
  const isPlaying = isPlayRoute(place.route);
  useAppearance();
  useUpdateReload(isPlaying);
  useLayoutEffect(() => guardFocus(document.body), []);
  useLayoutEffect(() => navigation.place.watch(() => alert.set(undefined)), []);
  useEffect(() => {
    if (!isPlaying) offline.start();
  }, [isPlaying]);
  useLayoutEffect(() => {
    const mark = (isSaved: boolean): void => document.documentElement.setAttribute('data-saved', String(isSaved));
    mark(saver.isSaved.value);
    return saver.isSaved.watch(mark);
  }, []);
  const { route } = place;
  return (
    <>
      <Alerts />
      <Boundary key={isPlaying ? ('game' in route ? route.game : 'play') : formatRoute(route)}>
        <Screen place={place} />
      </Boundary>
    </>
  );
}

export const App = ({ services }: { services: Services }): VNode => (
  <ServicesContext.Provider value={services}>
    <Shell />
  </ServicesContext.Provider>
);
