// What each region is made of. The names are those of the parts in `parts/`.
import type { Region } from '../core/contract/journey';
import { downs, type Horizon, mesas, peaks, sea, skyline, woods } from './horizons';

interface Makings {
  /** In the order of their names in the `stations` catalogue. */
  readonly landmarks: readonly string[];
  readonly horizon: Horizon;
  /** The ground behind the rails, beside them, and nearest the viewer. */
  readonly ground: readonly [string, string, string];
  /** What stands about between landmarks, and how far apart. */
  readonly growth: readonly string[];
  readonly gap: number;
  /** Small things by the rails. */
  readonly verge: readonly string[];
  /** What lives in a picture's foreground: a far row, and a near one. */
  readonly life: readonly [readonly string[], readonly string[]];
  /** Large plants for a picture's bottom corners, each with its size. */
  readonly corners: Readonly<Record<string, number>>;
  /** Set where the land behind the rails is water. */
  readonly isAfloat?: boolean;
}

const GRASS = ['var(--grass)', 'var(--meadow)', 'var(--lawn)'] as const;

const names = (text: string): string[] => text.split(' ');

export const MAKINGS: Readonly<Record<Region, Makings>> = {
  meadows: {
    landmarks: names('windmill barn balloon orchard castle chapel oak beehive watermill sunflower'),
    horizon: downs,
    ground: GRASS,
    growth: names('tree tree poplar poplar bush house sheep hay'),
    gap: 52,
    verge: names('fence flowers bush sheep tuft'),
    life: [names('cow sheep tractor hay house sheep'), names('flowers rabbit sheep skep fox cow')],
    corners: { sunhead: 1.35, flowers: 3, bush: 3 },
  },
  coast: {
    landmarks: names('lighthouse dolphin whale cabana schooner pier puffin seaarch harbour steamer'),
    horizon: sea,
    ground: ['#2aa5bd', '#f3d9a0', '#ebc17e'],
    growth: names('yacht yacht buoy boulder'),
    gap: 120,
    verge: names('parasol hut palm tuft boulder'),
    life: [names('yacht fish buoy jellyfish turtle fish'), names('crab parasol starfish sandcastle hut waver')],
    corners: { palm: 1.9, parasol: 1.9, agave: 3 },
    isAfloat: true,
  },
  forest: {
    landmarks: names('stag cabin owl lookout falls birch treehouse campfire toadstool bear'),
    horizon: woods,
    ground: GRASS,
    growth: names('pine pine pine tree poplar'),
    gap: 30,
    verge: names('fern mushroom pine stump bush'),
    life: [names('pine tree stump boulder hiker pine'), names('fox hedgehog mushroom squirrel fern rabbit')],
    corners: { fern: 3, mushroom: 2.6, pine: 1.9 },
  },
  desert: {
    landmarks: names('pyramid cactus camel mesa palace well oasis caravan observatory temple'),
    horizon: mesas,
    ground: ['#f5cd82', '#eeb066', '#dd8a4f'],
    growth: names('saguaro saguaro palm agave pear'),
    gap: 92,
    verge: names('agave pear saguaro jar'),
    life: [names('dromedary saguaro palm flamingo agave pear'), names('lizard snake meerkat jar pear turtle')],
    corners: { saguaro: 2, agave: 3, palm: 1.9 },
  },
  mountains: {
    landmarks: names('chalet glacier cablecar horn eagle tarn abbey skier ibex beacon'),
    horizon: peaks,
    ground: GRASS,
    growth: names('pine pine pine boulder'),
    gap: 48,
    verge: names('pine boulder flowers fence'),
    life: [names('pine goat house pine cow boulder'), names('marmot flowers hiker goat rabbit fox')],
    corners: { pine: 2, flowers: 3, boulder: 3 },
  },
  city: {
    landmarks: names('clock bridge bigwheel fountain cathedral market airship museum carousel spire'),
    horizon: skyline,
    ground: ['var(--meadow)', '#d8ccb8', '#5d6b85'],
    growth: names('block block gable gable highrise tree'),
    gap: 44,
    verge: names('lamppost bench tree person lamppost'),
    life: [names('stall tree bench waver cat gable'), names('tram taxi cyclist')],
    corners: { lamppost: 2.3, tree: 1.6, poplar: 1.7 },
  },
};
