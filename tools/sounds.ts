import { EFFECTS } from '../src/platform/sound/effects';
import { render } from '../src/platform/sound/synth';

export { SAMPLE_RATE } from '../src/platform/sound/synth';

/** Each effect's name and samples, as they go into the mixer. */
export const renderEffects = (): [string, Float32Array][] =>
  Object.entries(EFFECTS).map(([name, recipe]) => [name, render(recipe)]);
