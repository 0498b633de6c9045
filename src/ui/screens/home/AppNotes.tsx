import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import * as t from '../../../locales/home';
import { askToPersistOnce } from '../../../platform/device/persistence';
import { installsByHand, mayEraseData } from '../../../platform/pwa/installed';
import { ActionList, Button } from '../../components/Action';
import { Icon } from '../../components/Icon';
import { ICONS } from '../../components/icons';
import { Linked } from '../../components/Page';
import { updateAction } from '../../components/update-action';
import { useServices } from '../../services';

/** Whether the app is ready offline, and the offers to install and update it. */
export function AppNotes({ isWorthKeeping }: { isWorthKeeping: boolean }): VNode {
  const { offline, install, players, clock } = useServices();
  const cache = offline.cache.value;
  useEffect(() => (isWorthKeeping ? askToPersistOnce() : undefined), [isWorthKeeping]);
  return (
    <>
      {isWorthKeeping && mayEraseData() && players.meta.value.toldOfErasure === undefined && (
        <div class="card">
          <Linked text={t.erasure()} href="#/settings" />
          <Button label={t.gotIt()} act={() => players.setMeta('toldOfErasure', clock.date())} />
        </div>
      )}
      <div class="app-notes">
        <p role="status">
          {cache === 'ready' && <Icon path={ICONS.check} />}
          {t.cache({ state: cache })}
        </p>
        {installsByHand() && <p>{t.installByHand()}</p>}
        <ActionList
          class="tags"
          actions={[
            updateAction(offline) ||
              (install.value && { label: t.install(), icon: ICONS.download, act: install.value }),
          ]}
        />
      </div>
    </>
  );
}
