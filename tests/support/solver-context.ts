import { plainContext } from '../../src/cli/plain-context';

/** A context whose clock moves `step` ms each time it is read, so a budget means the same work on any machine. */
export function countingContext(step = 1) {
  let now = 0;
  return plainContext(() => (now += step));
}
