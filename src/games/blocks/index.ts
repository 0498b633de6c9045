export { game } from './game';
export { view } from './view';
