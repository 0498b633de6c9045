import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import * as t from '../../locales/app';
import { useServices } from '../services';
import { RoundButton } from './Action';
import { Icon, PLAY_ICONS } from './Icon';

interface Props {
  readonly title: string;
  /** Home by default; null on Home itself. */
  readonly back?: (() => void) | null;
  readonly children?: ComponentChildren;
}

export function Header({ title, back, children }: Props): VNode {
  const { navigation } = useServices();
  const pageTitle = back === null ? title : t.pageTitle({ title });
  useEffect(() => void (document.title = pageTitle), [pageTitle]);
  const goHome = (): void => navigation.up({ screen: 'home' });
  return (
    <header class="header">
      {back !== null && <RoundButton label={back ? t.back() : t.home()} icon={PLAY_ICONS.back} act={back ?? goHome} />}
      <h1 tabIndex={-1}>{title}</h1>
      {children}
    </header>
  );
}

/** The choice in a header's corner. Its name says what it chooses: "Mode: English". */
export const Pill = ({ of, text, open }: { of: string; text: string; open: () => void }): VNode => (
  <button type="button" class="pill" aria-label={t.choiceName({ of, text })} aria-haspopup="dialog" onClick={open}>
    <bdi>{text}</bdi>
    <Icon path={PLAY_ICONS.down} />
  </button>
);
