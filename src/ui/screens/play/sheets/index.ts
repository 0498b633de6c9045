// What a play needs only after its first board has shown, fetched as one piece.
export { PlaySheets } from './PlaySheets';
export { ResultCard } from '../result/ResultCard';
