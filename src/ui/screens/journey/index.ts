// All that the journey adds to the app, fetched as one piece.
export { openStop } from '../../../app/journey';
export { MapScreen } from './MapScreen';
export { loadStop } from './StopParts';
