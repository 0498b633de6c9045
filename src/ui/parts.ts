import { loadPart } from '../app/parts';
import * as t from '../locales/app';

export const loadHome = (): Promise<typeof import('./screens/home/HomeScreen')> =>
  loadPart(import('./screens/home/HomeScreen'), 'first');

export const loadLater = (): Promise<typeof import('./later')> => loadPart(import('./later'), 'later');

export const loadScenery = (): Promise<typeof import('./scenery')> => loadPart(import('./scenery'), 'first');

export const loadOverlay = (): Promise<typeof import('../board/overlay')> =>
  loadPart(import('../board/overlay'), 'later');

/** An error in words. Those are in a later part, so without a signal that may be all that can be said. */
export const explain = (error: unknown): Promise<string> =>
  loadLater().then(
    ({ describeError }) => describeError(error),
    () => t.notFetched(),
  );
