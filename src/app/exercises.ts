// What only a stop or a training puzzle needs, fetched as one part so that free play does not wait for it.
export { Judge } from './live/judge';
export { Lesson } from './live/lesson';
export { stopEnding } from './live/stop-ending';
export { nextPuzzle } from './progress/training';
export { layAhead, stopAt } from './progress/track';
