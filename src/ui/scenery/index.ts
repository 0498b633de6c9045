// All the scenery, fetched as one part once a first screen shows.
export { lightAt, vistaAt } from '../../scenery/vista';
export { hungPoster, pictureFor } from './pictures';
export { Scenery } from './Scenery';
