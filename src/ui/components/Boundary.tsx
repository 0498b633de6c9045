import { describeError } from '../../app/games';
import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { dealNew } from '../../app/plays/start';
import { useServices } from '../services';
import { Page, Problem } from './Page';

/** Keeps one screen's fault from blanking the app. */
export function Boundary({ children }: { children: ComponentChildren }): VNode {
  const services = useServices();
  const { navigation, alert } = services;
  const [error, reset] = useErrorBoundary((thrown) => console.error(thrown)) as [unknown, () => void];
  const { route } = navigation.place.value;
  // The game in progress may be what throws, and must not lock its player out for good.
  const leaveBehind = (game: string): void => {
    dealNew(services, game)
      .then((arrival) => navigation.replace({ screen: 'game', game }, arrival))
      .then(reset, (cause: unknown) => alert.set(describeError(cause)));
  };
  if (error === undefined) return <>{children}</>;
  return (
    <Page title="Something went wrong">
      <Problem cause={`This screen could not be shown: ${describeError(error)}`} />
      <p>
        Your games are kept, and the rest of the app still works. You can export them from{' '}
        <a href="#/settings">Settings</a>.
      </p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Reload
      </button>
      {route.screen === 'game' && (
        <button type="button" class="button" onClick={() => leaveBehind(route.game)}>
          New game
        </button>
      )}
    </Page>
  );
}
