// All that no first screen needs, fetched as one part.
export { eraseLongDeleted } from '../app/people/players';
export { openRide } from '../app/ride/ride';
export { listenToGamepads } from '../platform/input/gamepad';
export { listenToPanZoom } from '../platform/input/pan-zoom';
export { describeError } from '../text/problems';
export { startFeedback } from './feedback';
export { PageScreen } from './screens/pages';
export { Averages } from './screens/play/result/Averages';
export { ResultCard } from './screens/play/result/ResultCard';
export { SidePanel } from './screens/play/result/SidePanel';
export { openWindow } from './screens/play/open-window';
export { RegionSign } from './screens/play/RegionSign';
export { Arrival } from './screens/play/result/Arrival';
export { PlaySheets } from './screens/play/sheets';
export { RidePlanSheet } from './screens/ride/RidePlanSheet';
