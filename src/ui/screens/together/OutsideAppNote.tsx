import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as t from '../../../locales/shared';
import { copyText } from '../../../platform/device/sharing';
import { installsByHand } from '../../../platform/pwa/installed';
import { Button } from '../../components/Action';
import { ICONS } from '../../components/icons';
import { LinkBox, linkTo } from '../../components/sharing/LinkOffer';

/** On iOS a link opens in the browser, which has none of the installed app's games. */
export function OutsideAppNote({ code }: { code: string }): VNode | null {
  const [isCopied, setCopied] = useState<boolean>();
  const link = linkTo({ screen: 'shared', code });
  if (!installsByHand()) return null;
  return (
    <div class="card" role="note">
      <p>{t.outsideApp()}</p>
      <Button
        label={isCopied ? t.copied() : t.copyLink()}
        icon={ICONS.link}
        act={() => void copyText(link).then(setCopied)}
      />
      {isCopied === false && <LinkBox link={link} />}
    </div>
  );
}
