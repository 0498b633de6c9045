import type { FunctionComponent, VNode } from 'preact';
import { useLoad } from '../hooks';

/** A component that is fetched when first shown. A failed fetch is thrown, for the screen's boundary to explain. */
export function lazy<Props extends object>(fetch: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  const load = async (): Promise<unknown> => (Loaded ??= await fetch());
  return function Lazy(props: Props): VNode | null {
    const { failure } = useLoad(load);
    if (failure) throw new Error(failure);
    return Loaded ? <Loaded {...props} /> : <div aria-busy="true" />;
  };
}
