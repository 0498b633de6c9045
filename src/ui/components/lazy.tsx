import type { FunctionComponent, VNode } from 'preact';
import { useLoad } from '../hooks';

/** A component that is fetched when first shown. A failed fetch is thrown, for the screen's boundary to explain. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return (props: Props): VNode | null => {
    const { failure } = useLoad(async () => {
      Loaded ??= await load();
    }, []);
    if (failure) throw new Error(`Part of the app could not be fetched (${failure}).`);
    return Loaded ? <Loaded {...props} /> : <div aria-busy="true" />;
  };
}
