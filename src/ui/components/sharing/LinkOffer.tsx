import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { renamePlayer } from '../../../app/people/players';
import * as t from '../../../locales/sheets';
import { canShareText, copyText, shareText } from '../../../platform/device/sharing';
import { formatRoute, type Route } from '../../../app/route';
import { useServices } from '../../services';
import { type Action, ActionList } from '../Action';
import { NameForm } from '../forms/NameForm';
import { ICONS } from '../icons';
import { QrCode } from './QrCode';
import type { Sender } from './use-sender';

export const linkTo = (route: Route): string => `${location.origin}${location.pathname}${formatRoute(route)}`;

export const LinkBox = ({ link }: { link: string }): VNode => (
  <div class="entry">
    <label>
      {t.link()}
      <input type="text" readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
    </label>
  </div>
);

interface Props {
  readonly sender: Sender;
  readonly link: string;
  readonly qr: readonly string[] | undefined;
  /** The link in a sentence. */
  readonly message: string;
  readonly more?: (copy: (text: string, done: string) => void) => (Action | false)[];
  readonly children?: ComponentChildren;
}

/** The ways to hand a link over. It asks a player who has no name yet for one, without standing in their way. */
export function LinkOffer({ sender, link, qr, message, more, children }: Props): VNode {
  const services = useServices();
  const { id, named } = services.players.active;
  const [said, say] = useState('');
  const copy = (text: string, done: string): void =>
    void copyText(text).then((isCopied) => say(isCopied ? done : t.notCopied()));
  const send = async (): Promise<void> =>
    say({ shared: '', copied: t.linkCopied(), failed: t.notCopied() }[await shareText(message)]);
  return (
    <>
      {qr && <QrCode texts={qr} />}
      {named === 0 && <p>{t.askName()}</p>}
      {named === 0 && (
        <NameForm
          label={t.yourName()}
          button={t.saveName()}
          onType={sender.type}
          take={(name) => renamePlayer(services, id, name)}
        />
      )}
      {children}
      <LinkBox link={link} />
      <ActionList
        class="menu"
        actions={[
          canShareText() && { label: t.send(), icon: ICONS.share, primary: true, act: () => void send() },
          { label: t.copy(), icon: ICONS.link, primary: !canShareText(), act: () => copy(link, t.linkCopied()) },
          ...(more?.(copy) ?? []),
        ]}
      />
      <p aria-live="polite" class="dim">
        {said}
      </p>
    </>
  );
}
