// What a first board does not wait for.
import '../railway.css';
import '../regions.css';

export { Effects } from '../effects';
export { addRailway } from '../railway';
