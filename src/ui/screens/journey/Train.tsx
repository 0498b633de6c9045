import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { prefersStillness } from '../../../board/motion';
import type { Point } from '../../../core/cell';
import { regionOf, STOPS_IN_REGION } from '../../../core/contract/journey';

/** These are the measures of the pictures in `art/maps`, which draw the same track. */
export const REGION_HEIGHT = 1100;
const FIRST_STOP = 55;
const STOP_GAP = 100;
const SWING = 105;
const WAVELENGTH = 550;
const MS_A_STOP = 900;
const LONGEST_RUN = 3;

/** A place on the track, from the middle of the map's bottom edge, with y upwards. */
const trackAt = (y: number): Point => ({ x: SWING * Math.sin((2 * Math.PI * y) / WAVELENGTH), y });

export const placeOfStop = (number: number): Point =>
  trackAt(regionOf(number) * REGION_HEIGHT + FIRST_STOP + ((number - 1) % STOPS_IN_REGION) * STOP_GAP);

const translation = ({ x, y }: Point): string => `${x}px ${-y}px`;

/** Stands at one stop, after a short run from an earlier one. */
export function Train({ from, to }: { from: number; to: number }): VNode {
  const train = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const run = Math.max(0, Math.min(LONGEST_RUN, to - from));
    const start = placeOfStop(to - run).y;
    const end = placeOfStop(to).y;
    const frames = Array.from({ length: 31 }, (_, step) => ({
      translate: translation(trackAt(start + ((end - start) * step) / 30)),
    }));
    const timing = { duration: MS_A_STOP * Math.sqrt(run), delay: 250, easing: 'ease-in-out' };
    if (!prefersStillness()) train.current?.animate(frames, { ...timing, fill: 'backwards' });
  }, [from, to]);
  return <div ref={train} class="train" style={{ translate: translation(placeOfStop(to)) }} />;
}
