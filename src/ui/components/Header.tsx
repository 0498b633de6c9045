import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useServices } from '../services';
import { Icon, ICONS } from './Icon';

interface Props {
  readonly title: string;
  /** Home by default; null on Home itself. */
  readonly back?: (() => void) | null;
  readonly children?: ComponentChildren;
}

export function Header({ title, back, children }: Props): VNode {
  const { navigation } = useServices();
  useEffect(() => {
    document.title = back === null ? title : `${title} · Window Seat`;
  }, [title]);
  return (
    <header class="header">
      {back !== null && (
        <button
          type="button"
          class="round"
          aria-label={back ? 'Back' : 'Home'}
          onClick={back ?? (() => navigation.up({ screen: 'home' }))}
        >
          <Icon path={ICONS.back} />
        </button>
      )}
      <h1 tabIndex={-1}>{title}</h1>
      {children}
    </header>
  );
}

/** The choice in a header's corner. Its name says what it chooses: "Mode: English". */
export const Pill = ({ of, text, open }: { of: string; text: string; open: () => void }): VNode => (
  <button type="button" class="pill" aria-label={`${of}: ${text}`} aria-haspopup="dialog" onClick={open}>
    <bdi>{text}</bdi>
    <Icon path={ICONS.down} />
  </button>
);
