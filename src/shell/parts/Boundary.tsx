import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { causeOf } from '../../core/result';
import { Page, Problem } from './Page';

/** Keeps one screen's fault from blanking the app. */
export function Boundary({ children }: { children: ComponentChildren }): VNode {
  const [error] = useErrorBoundary((thrown) => console.error(thrown)) as [unknown, unknown];
  if (error === undefined) return <>{children}</>;
  return (
    <Page title="Something went wrong">
      <Problem cause={`This screen could not be shown: ${causeOf(error)}`} />
      <p>
        Your games are kept, and the rest of the app still works. You can export them from{' '}
        <a href="#/settings">Settings</a>.
      </p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        Reload
      </button>
    </Page>
  );
}
