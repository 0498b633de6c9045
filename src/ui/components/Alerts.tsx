import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as t from '../../locales/app';
import { useServices } from '../services';
import { Button, RoundButton } from './Action';
import { PLAY_ICONS } from './Icon';

/** Trouble that does not stop play. It sits above the screen, so that it covers nothing. */
export function Alerts(): VNode | null {
  const { alert, journal, players } = useServices();
  const code = (journal.saveError.value ?? players.readError.value)?.code;
  const [dismissed, setDismissed] = useState<string>();
  if (dismissed && !code) setDismissed(undefined);
  const message = alert.value ?? (code && code !== dismissed && t.notSaved({ code }));
  if (!message) return null;
  const dismiss = (): void => (alert.value ? (alert.value = undefined) : setDismissed(code));
  return (
    <aside class="alerts" aria-label={t.warning()}>
      <p role="alert" tabIndex={0}>
        {message}
      </p>
      {!alert.value && code !== 'storageFull' && <Button label={t.reload()} primary act={() => location.reload()} />}
      <RoundButton label={t.dismiss()} icon={PLAY_ICONS.close} act={dismiss} />
    </aside>
  );
}
