import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { prefersStillness } from '../../../board/motion';
import type { Point } from '../../../core/cell';
import { TERMINUS } from '../../../core/contract/journey';
import type { Livery } from '../../../core/results/train';
import { placeOf, trackAt } from '../../../scenery/lines';
import { engineOf } from '../../../scenery/map';

const MS_A_STOP = 900;
const LONGEST_RUN = 3;
const STEPS = 60;

const translation = ({ x, y }: Point): string => `${x}px ${-y}px`;

/** Stands at one stop, after a short run from an earlier one. */
export function Train({ line, livery, from, to }: { line: number; livery: Livery; from: number; to: number }): VNode {
  const train = useRef<HTMLImageElement>(null);
  const address = useMemo(() => engineOf(livery), [livery]);
  useLayoutEffect(() => {
    const run = Math.max(0, Math.min(LONGEST_RUN, to - from, (to - 1) % TERMINUS));
    const start = placeOf({ line, number: to - run }).y;
    const end = placeOf({ line, number: to }).y;
    const frames = Array.from({ length: STEPS + 1 }, (_, step) => ({
      translate: translation(trackAt(line, start + ((end - start) * step) / STEPS)),
    }));
    const timing = { duration: MS_A_STOP * Math.sqrt(run), delay: 250, easing: 'ease-in-out' };
    if (!prefersStillness()) train.current?.animate(frames, { ...timing, fill: 'backwards' });
  }, [line, from, to]);
  const place = translation(placeOf({ line, number: to }));
  return <img ref={train} class="train" src={address} alt="" style={{ translate: place }} />;
}
