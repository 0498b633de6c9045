import { useEffect, useLayoutEffect, useMemo, useReducer, useRef, useState } from 'preact/hooks';
import { whenShown } from '../board/frame-loop';
import { explain } from './parts';
import { type Services, useServices } from './services';

interface Loading<Value> {
  /** The latest value, which stays while the next is fetched. */
  readonly value?: Value;
  readonly failure?: string;
  readonly busy: boolean;
}

/** The signal is aborted when the answer is no longer wanted. */
export type LoadContext = Services & { readonly signal: AbortSignal };

/** Calls `load` whenever its inputs change. Declare it outside the component, so that it can read nothing else. */
export function useLoad<Inputs extends unknown[], Value>(
  load: (context: LoadContext, ...inputs: Inputs) => Promise<Value>,
  ...inputs: Inputs
): Loading<Value> {
  const services = useServices();
  // oxlint-disable-next-line react-hooks/exhaustive-deps -- The arguments are the dependencies.
  const request = useMemo(() => ({ inputs }), inputs);
  const [loaded, setLoaded] = useState<{ request?: unknown; value?: Value; failure?: string }>({});
  useLayoutEffect(() => {
    const wanted = new AbortController();
    const { signal } = wanted;
    load({ ...services, signal }, ...request.inputs).then(
      (value) => signal.aborted || setLoaded({ request, value }),
      (error: unknown) => explain(error).then((failure) => signal.aborted || setLoaded({ request, failure })),
    );
    return () => wanted.abort();
  }, [load, request, services]);
  return { value: loaded.value, failure: loaded.failure, busy: loaded.request !== request };
}

/** Renders again at each such event, and counts them. It captures, so the event need not bubble. */
export function useRenderOn(target: EventTarget, type: string): number {
  const [count, rerender] = useReducer((before: number, _cause: unknown) => before + 1, 0);
  useEffect(() => {
    target.addEventListener(type, rerender, true);
    return () => target.removeEventListener(type, rerender, true);
  }, [target, type]);
  return count;
}

/** Changes when canvases may have been wiped: after the graphics process comes back, or the page, since Safari tells of neither. */
export const useCanvasEpoch = (): number =>
  useRenderOn(document, 'contextrestored') + useRenderOn(document, 'visibilitychange');

/** False until a frame has been painted since `isReady`, for work that a first picture need not wait for. */
export function useAfterPaint(isReady = true): boolean {
  const [isPainted, setPainted] = useState(false);
  // `useEffect` would not do, since Preact runs it early if the component renders again.
  useLayoutEffect(() => {
    if (isReady) whenShown(() => setPainted(true));
  }, [isReady]);
  return isPainted;
}

/** Holds the value from the latest render, for a listener that must not be set up again at each one. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useLayoutEffect(() => void (latest.current = value));
  return latest;
}
