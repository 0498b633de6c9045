// A view from the window, as layers that slide past at their own speeds.
import { Random } from '../core/random';
import type { Train } from '../core/results/train';
import { addressOf, finish, type Frame, PAINTS, put } from './drawing';
import { lengthOf, middleOf, trainOf, vergeOf } from './land';
import { LIGHTING } from './palette';
import { MAKINGS } from './regions';
import { cloudsOf, skyOf } from './sky';
import type { Vista } from './vista';

/** How far the rails slide from the start of a leg to its station. */
const TRAVEL = 620;
/** The most that any window shows. `panorama.css` scales a view so that at least the middle 420 are seen. */
const WIDEST: Frame = { left: -450, top: -640, right: 450, bottom: 26 };
const SKY_HEIGHT = 250;
const TRAIN_SIZE = 0.66;
/** Where things stand at the end of a leg. */
const NOSE = 44;
const WHOLE_TRAIN_NOSE = 195;
const STATION = 122;
const LANDMARK = -92;
const FIREWORKS = [
  { x: -170, y: -200 },
  { x: -60, y: -300 },
  { x: 40, y: -215 },
  { x: 160, y: -270 },
  { x: -150, y: -390 },
  { x: 110, y: -400 },
];

/** How much of the horizon is lost in the haze. */
export const FAR = 0.34;

export interface Layer {
  readonly address: string;
  readonly frame: Frame;
  /** How far it slides over a whole leg. */
  readonly travel: number;
}

export interface Outlook {
  readonly vista: Vista;
  readonly train: Train;
  /** What stands at the leg's end. With none, the whole train is in view. */
  readonly end?: 'station' | 'terminus';
  /** The colour of the station's roof. */
  readonly roof?: string;
  readonly hasFireworks?: boolean;
}

/** The train's lamps light it, so it keeps its colours at night. */
export const onTrain = (vista: Vista): Vista => (vista.light === 'night' ? { ...vista, light: 'dawn' } : vista);

export const skyColourOf = ({ light }: Vista): string => LIGHTING[light].sky[0];

function fireworks(vista: Vista): string {
  const bursts = FIREWORKS.map(({ x, y }, index) => put('rocket', x, y, 0.8 + (index % 3) * 0.2, PAINTS[index]));
  return finish(bursts.join(''), 'fireworks', { ...vista, light: 'day' });
}

/** From back to front. Each is drawn as it stands at the end of the leg, with the way there to its left. */
export function layersOf({ vista, train, end, roof = '#c73a26', hasFireworks }: Outlook): Layer[] {
  const random = new Random(vista.seed);
  const layer = (speed: number, top: number, draw: (frame: Frame) => string): Layer => {
    const travel = end ? TRAVEL * speed : 0;
    const frame = { ...WIDEST, top, left: WIDEST.left - Math.ceil(travel) };
    return { frame, travel, address: addressOf(frame, draw(frame)) };
  };
  const size = end ? TRAIN_SIZE : Math.min(0.75, (2 * WHOLE_TRAIN_NOSE) / lengthOf(train));
  const nose = end ? NOSE : WHOLE_TRAIN_NOSE;
  // No larger than it need be, since every layer is blended again in each frame of a slide.
  const around = { ...WIDEST, top: -90, left: Math.floor(nose - size * (lengthOf(train) + 20)), right: nose + 4 };
  const building = end ? put(end, STATION, -2, end === 'terminus' ? 0.85 : 0.72, roof) : '';
  return [
    layer(0.04, WIDEST.top, (frame) => {
      const sky = skyOf(vista, frame, random, SKY_HEIGHT);
      const clouds = finish(cloudsOf(frame, random, SKY_HEIGHT), 'clouds', vista);
      return sky + clouds + (hasFireworks ? fireworks(vista) : '');
    }),
    layer(0.14, -230, (frame) => finish(MAKINGS[vista.region].horizon(frame, random), 'far', vista, FAR)),
    layer(0.34, -240, (frame) => finish(middleOf(vista, frame, random, LANDMARK, end ? 0.9 : 1), 'middle', vista)),
    layer(1, -160, (frame) => finish(vergeOf(vista, frame, random, STATION, end ? 110 : 0) + building, 'near', vista)),
    {
      frame: around,
      travel: 0,
      address: addressOf(around, finish(trainOf(train, nose, size), 'train', onTrain(vista))),
    },
  ];
}
