// All that training adds to the app, fetched as one piece.
export { openPuzzle } from '../../../app/training';
export { loadPuzzle } from './PuzzleParts';
