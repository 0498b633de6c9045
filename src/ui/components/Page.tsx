import type { ComponentChildren, VNode } from 'preact';
import { Header } from './Header';

interface Props {
  readonly title: string;
  readonly back?: () => void;
  readonly corner?: ComponentChildren;
  readonly busy?: boolean;
  readonly children?: ComponentChildren;
}

/** A screen that scrolls. */
export const Page = ({ title, back, corner, busy, children }: Props): VNode => (
  <main class="page" aria-busy={busy}>
    <Header title={title} back={back}>
      {corner}
    </Header>
    {children}
  </main>
);

export const Problem = ({ cause }: { cause: string | undefined }): VNode | null =>
  cause ? (
    <p role="alert" class="problem">
      {cause}
    </p>
  ) : null;

/** Stands in for a screen that is still loading, or cannot be shown. */
export const Placeholder = ({ title, failure }: { title: string; failure?: string }): VNode => (
  <Page title={title} busy={!failure}>
    <Problem cause={failure} />
  </Page>
);
