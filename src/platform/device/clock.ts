import type { Clock } from '../../core/clock';

export const realClock: Clock = {
  now: () => performance.now(),
  date: () => Math.max(0, Date.now()),
  zone: (at) => 0 - new Date(at).getTimezoneOffset(),
  after(ms, act) {
    const timer = setTimeout(act, ms);
    return () => clearTimeout(timer);
  },
};
