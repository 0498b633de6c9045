import type { Clock } from '../core/clock';
import type { Search } from '../core/contract/coach';

const SLICE_MS = 25;

export interface Pace {
  /** Work that is cancelled never settles. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (fraction: number) => void;
}

/** Does long work on the page, and lets it paint and answer touches in between. Most work takes one slice. */
export async function inSlices<Answer>(
  clock: Clock,
  search: Search<Answer>,
  { signal, onProgress }: Pace = {},
): Promise<Answer> {
  for (let end = clock.now() + SLICE_MS; ; ) {
    const step = search.next();
    if (step.done) return step.value;
    if (clock.now() < end) continue;
    onProgress?.(step.value);
    await new Promise<void>((resume) => clock.after(0, () => signal?.aborted || resume()));
    end = clock.now() + SLICE_MS;
  }
}
