export { coachText } from './coach/text';
export { duo } from './duo';
export { guide } from './guide';
export { journey } from './journey';
export { choreography } from './view/choreography';
