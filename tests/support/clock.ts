/** A clock that moves only when told to. */
export function fakeClock(date = Date.UTC(2026, 0, 15, 12)) {
  let now = 0;
  const timers = new Set();
  const clock = {
    now: () => now,
    date: () => date + now,
    zone: () => 0,
    after(ms, act) {
      const timer = { due: now + ms, act };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    pending: () => timers.size,
    /** Time passes with every timer firing on time. */
    pass(ms) {
      const end = now + ms;
      for (;;) {
        const [next] = [...timers].filter(({ due }) => due <= end).sort((a, b) => a.due - b.due);
        if (!next) break;
        timers.delete(next);
        now = Math.max(now, next.due);
        next.act();
      }
      now = end;
    },
    /** Time passes while the thread is stuck. */
    stall(ms) {
      now += ms;
      clock.pass(0);
    },
  };
  return clock;
}
