import { useEffect } from 'preact/hooks';

/** Any tap or key brings the train in, and whatever follows it, at once. */
export function useSkipping(selector: string): void {
  useEffect(() => {
    const skip = (): void => {
      for (const part of document.querySelectorAll(selector)) {
        for (const animation of part.getAnimations({ subtree: true })) animation.finish();
      }
    };
    const listening = new AbortController();
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, skip, { signal: listening.signal });
    return () => listening.abort();
  }, [selector]);
}
