export interface StorageReport {
  /** Undefined where the browser does not say. */
  readonly isPersistent: boolean | undefined;
  readonly bytes: number | undefined;
}

/** Never await this before showing something: Firefox leaves it pending until the player answers. */
export const askToPersist = async (): Promise<boolean> =>
  (await navigator.storage?.persist?.().catch(() => false)) ?? false;

export async function reportStorage(): Promise<StorageReport> {
  const [isPersistent, estimate] = await Promise.all([
    navigator.storage?.persisted?.().catch(() => undefined),
    navigator.storage?.estimate?.().catch(() => undefined),
  ]);
  return { isPersistent, bytes: estimate?.usage };
}
