import type { Readout } from '../core/contract/game';
import * as t from '../locales/game';
import type { Time } from '../core/contract/rules';
import { formatClock, formatCount } from './format';

const SECOND = 1000;

/** A figure that rolls when it changes. */
export const counted = (counter: string, label: string, value: number): Readout => ({
  counter,
  label,
  value,
  text: formatCount(value),
});

export const stopwatch = (time: Time): Readout => ({
  label: t.time(),
  text: formatClock(time),
  until: (Math.floor(time / SECOND) + 1) * SECOND,
});

export function countdown(time: Time, deadline: Time): Readout {
  const seconds = Math.max(0, Math.ceil((deadline - time) / SECOND));
  const until = seconds > 0 ? deadline - (seconds - 1) * SECOND : Infinity;
  return { label: t.time(), text: formatClock(seconds * SECOND), until, counter: 'time' };
}
