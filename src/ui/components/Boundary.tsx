import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { dealNew } from '../../app/plays/start-play';
import * as t from '../../locales/app';
import { useLoad } from '../hooks';
import { showPlay } from '../navigation/show-play';
import { explain } from '../parts';
import { useServices } from '../services';
import { Button, ReloadButton } from './Action';
import { Linked, Page, Problem } from './Page';

const loadCause = async (_: unknown, error: unknown): Promise<string | undefined> =>
  error === undefined ? undefined : explain(error);

/** Keeps one screen's fault from blanking the app. */
export function Boundary({ children }: { children: ComponentChildren }): VNode {
  const services = useServices();
  const [error, reset] = useErrorBoundary((thrown) => console.error(thrown)) as [unknown, () => void];
  const { value: cause } = useLoad(loadCause, error);
  if (error === undefined) return <>{children}</>;
  const { route } = services.navigation.place.value;
  // The game in progress may be what throws, and must not lock its player out for good.
  const leaveBehind = (game: string): void => void showPlay(services, dealNew(services, game)).then(reset);
  return (
    <Page title={t.faultTitle()}>
      <Problem cause={cause && t.fault({ cause })} />
      <Linked text={t.faultAdvice()} href="#/settings" />
      <ReloadButton />
      {route.screen === 'game' && <Button label={t.newGame()} act={() => leaveBehind(route.game)} />}
    </Page>
  );
}
