import type { VNode } from 'preact';
import type { OfflineState } from '../../../platform/pwa/offline';
import { installsByHand, mayEraseData } from '../../../platform/pwa/install';
import { ActionList } from '../../components/Action';
import { Icon, ICONS } from '../../components/Icon';
import { useSignal } from '../../hooks';
import { useServices } from '../../services';

const CACHE_LINES: Record<OfflineState['cache'], string> = {
  unknown: '',
  filling: 'Not all downloaded yet: stay online a moment',
  ready: 'Ready offline',
  unavailable: 'Offline play is not available here',
};

const INSTALL_BY_HAND = 'To install: tap Share, then Add to Home Screen.';

function ErasureNote(): VNode | null {
  const { roster, clock } = useServices();
  if (useSignal(roster.meta).toldOfErasure !== undefined) return null;
  return (
    <div class="card">
      <p>
        Safari may erase your games if you stay away for a week. An installed app is safe from that, but starts empty:
        export a backup in <a href="#/settings">Settings</a>, add the app to your Home Screen or Dock, and import it
        there.
      </p>
      <button type="button" class="button" onClick={() => roster.note('toldOfErasure', clock.date())}>
        Got it
      </button>
    </div>
  );
}

/** Whether the app is ready offline, and the offers to install and update it. */
export function AppNotes({ isWorthKeeping }: { isWorthKeeping: boolean }): VNode {
  const services = useServices();
  const { cache, update } = useSignal(services.offline.state);
  const install = useSignal(services.install);
  return (
    <>
      {isWorthKeeping && mayEraseData() && <ErasureNote />}
      <div class="app-notes">
        <p role="status">
          {cache === 'ready' && <Icon path={ICONS.check} />}
          {CACHE_LINES[cache]}
        </p>
        {installsByHand() && <p>{INSTALL_BY_HAND}</p>}
        <ActionList
          class="tags"
          actions={[
            install && { label: 'Install', icon: ICONS.download, act: install },
            update === 'waiting' && {
              label: 'Update the app',
              icon: ICONS.restart,
              act: () => void services.offline.update(),
            },
          ]}
        />
      </div>
    </>
  );
}
