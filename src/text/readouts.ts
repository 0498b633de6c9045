import type { Time } from '../core/contract/rules';
import { formatClock } from './format';

export interface Readout {
  readonly label: string;
  readonly text: string;
  /** When the text next changes by time alone. Only this keeps a timer running between appointments. */
  readonly until?: Time;
}

const SECOND = 1000;

export const stopwatch = (time: Time): Readout => ({
  label: 'Time',
  text: formatClock(time),
  until: (Math.floor(time / SECOND) + 1) * SECOND,
});

export function countdown(time: Time, deadline: Time): Readout {
  const seconds = Math.max(0, Math.ceil((deadline - time) / SECOND));
  const until = seconds > 0 ? deadline - (seconds - 1) * SECOND : Infinity;
  return { label: 'Time', text: formatClock(seconds * SECOND), until };
}
