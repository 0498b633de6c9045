import { optional } from '../../core/optional';

interface StorageReport {
  /** Undefined where the browser does not say. */
  readonly isPersistent: boolean | undefined;
  readonly bytes: number | undefined;
}

/** Never await this before showing something: Firefox leaves it pending until the player answers. */
export const askToPersist = async (): Promise<boolean> => (await optional(navigator.storage?.persist?.())) ?? false;

export async function reportStorage(): Promise<StorageReport> {
  const [isPersistent, estimate] = await Promise.all([
    optional(navigator.storage?.persisted?.()),
    optional(navigator.storage?.estimate?.()),
  ]);
  return { isPersistent, bytes: estimate?.usage };
}

let hasAsked = false;

/** Once a visit, when there is something to keep: Chromium grants it only if the site is installed or much used by then. */
export function askToPersistOnce(): void {
  // Firefox asks the player, who is not to be nagged. Settings has a button for that.
  if (hasAsked || navigator.userAgent.includes('Firefox')) return;
  hasAsked = true;
  void askToPersist();
}
