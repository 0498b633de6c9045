import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useSignal } from '../hooks';
import { useServices } from '../services';
import { Icon, ICONS } from './Icon';

function explain(trouble: unknown): string {
  const isFull = trouble instanceof Error && trouble.name === 'QuotaExceededError';
  const cause = isFull ? 'the device’s storage is full' : 'the browser’s storage is not available';
  return `Not saved: ${cause}. Play on, and saving will catch up when it can.`;
}

/** Trouble that does not stop play. It sits above the screen, so that it covers nothing. */
export function Alerts(): VNode | null {
  const { alert, saver } = useServices();
  const trouble = useSignal(saver.trouble);
  const [isSilenced, setSilenced] = useState(false);
  useEffect(() => setSilenced(false), [trouble === undefined]);
  const message = useSignal(alert) ?? (trouble !== undefined && !isSilenced ? explain(trouble) : undefined);
  if (!message) return null;
  return (
    <aside class="alerts" aria-label="Warning">
      <p role="alert">{message}</p>
      <button
        type="button"
        class="round"
        aria-label="Dismiss"
        onClick={() => (alert.value ? alert.set(undefined) : setSilenced(true))}
      >
        <Icon path={ICONS.close} />
      </button>
    </aside>
  );
}
