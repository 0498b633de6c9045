import { fail } from '../core/result';
import { loadWords } from './words';

// The parts of the app that are fetched when they are wanted. `scripts/chunks.js` says what is in each.

function notFetched(error: unknown): never {
  console.error(error);
  return fail('notFetched');
}

/** Waits for a part and its words. After a first visit that was cut short, either may not be there. */
export async function loadPart<Part>(importing: Promise<Part>, words: string): Promise<Part> {
  const [part] = await Promise.all([importing.catch(notFetched), loadWords(words)]);
  return part;
}

export const loadForTwo = (): Promise<typeof import('./two')> => loadPart(import('./two'), 'later');

export const loadExercises = (): Promise<typeof import('./exercises')> => loadPart(import('./exercises'), 'later');
