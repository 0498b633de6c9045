import * as t from '../../locales/home';
import type { Offline } from '../../platform/pwa/offline';
import type { Action } from './Action';
import { PLAY_ICONS } from './Icon';

/** The button that applies a waiting update. It does not navigate, since any request would delay the new worker. */
export function updateAction(offline: Offline): Action | undefined {
  const update = offline.update.value;
  if (update === 'none') return undefined;
  const isApplying = update === 'applying';
  return {
    label: isApplying ? t.updating() : t.update(),
    icon: PLAY_ICONS.restart,
    disabled: isApplying,
    act: () => offline.applyUpdate(),
  };
}
