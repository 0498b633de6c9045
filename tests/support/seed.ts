import fc from 'fast-check';
import { beforeEach } from 'vitest';
import { Random } from '../../src/core/random';

fc.configureGlobal({ seed: 20_260_101 });

// Deals and ids come from here, and must be the same at every run.
beforeEach(() => {
  const random = new Random(1);
  crypto.getRandomValues = (values) => values.map(() => random.next());
});
