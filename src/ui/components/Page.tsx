import type { ComponentChildren, VNode } from 'preact';
import { ReloadButton } from './Action';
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

interface PlaceholderProps {
  readonly title: string;
  readonly back?: () => void;
  readonly failure?: string;
  readonly canReload?: boolean;
  /** From 0 to 1, once the wait has turned out to be long. */
  readonly progress?: number | 'unknown';
}

/** Stands in for a screen that is still loading, or cannot be shown. */
export const Placeholder = ({ title, back, failure, canReload, progress }: PlaceholderProps): VNode => (
  <Page title={title} back={back} busy={!failure}>
    {!failure && progress !== undefined && (
      <progress class="wide" value={progress === 'unknown' ? undefined : progress} aria-label={title} />
    )}
    <Problem cause={failure} />
    {failure && canReload && <ReloadButton />}
  </Page>
);

/** A message whose words in [square brackets] are a link. */
export function Linked({ text, href, class: name }: { text: string; href: string; class?: string }): VNode {
  const [, before, words, after] = /^(.*)\[(.*?)\](.*)$/s.exec(text) ?? ['', text];
  return (
    <p class={name}>
      {before}
      <a href={href}>{words}</a>
      {after}
    </p>
  );
}
