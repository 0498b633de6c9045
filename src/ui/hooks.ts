import { describeError } from '../app/games';
import { useEffect, useLayoutEffect, useMemo, useReducer, useState } from 'preact/hooks';
import type { Player } from '../core/records/player';
import type { Signal } from '../core/signal';
import { useServices } from './services';

export function useSignal<Value>(signal: Signal<Value>): Value {
  const [, rerender] = useReducer((count: number, _cause: unknown) => count + 1, 0);
  const rendered = signal.value;
  useLayoutEffect(() => {
    if (!Object.is(signal.value, rendered)) rerender(undefined);
    return signal.watch(rerender);
  }, [signal]);
  return rendered;
}

export function usePlayer(): Player {
  const { roster } = useServices();
  useSignal(roster.players);
  useSignal(roster.meta);
  return roster.active;
}

export interface Loading<Value> {
  /** The latest value, which stays while the next is fetched. */
  readonly value?: Value;
  readonly failure?: string;
  readonly busy: boolean;
}

/** Loads whenever the inputs change. The signal is aborted when the answer is no longer wanted. */
export function useLoad<Value>(
  load: (signal: AbortSignal) => Promise<Value>,
  inputs: readonly unknown[],
): Loading<Value> {
  const request = useMemo(() => new AbortController(), inputs);
  const [loaded, setLoaded] = useState<{ request?: AbortController; value?: Value; failure?: string }>({});
  useLayoutEffect(() => {
    const { signal } = request;
    load(signal).then(
      (value) => signal.aborted || setLoaded({ request, value }),
      (error: unknown) => signal.aborted || setLoaded({ request, failure: describeError(error) }),
    );
    return () => request.abort();
  }, [request]);
  return { value: loaded.value, failure: loaded.failure, busy: loaded.request !== request };
}

/** Renders again when a target sends one of these events. */
export function useRenderOn(target: EventTarget, type: string): number {
  const [count, rerender] = useReducer((before: number, _cause: unknown) => before + 1, 0);
  useEffect(() => {
    target.addEventListener(type, rerender);
    return () => target.removeEventListener(type, rerender);
  }, [target, type]);
  return count;
}
