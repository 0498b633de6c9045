import { optional } from '../../core/optional';

/** Keeps the screen on, where the browser can, until the returned function is called. */
export function stayAwake(): () => void {
  const lock = optional(navigator.wakeLock?.request('screen'));
  return () => void optional(lock.then((held) => held?.release()));
}
