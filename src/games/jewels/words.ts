import { BLAST, isSpecial, type Jewel, kindOf, powerOf, PRISM } from './rules/board';

const KIND_NAMES = ['ruby', 'topaz', 'emerald', 'sapphire', 'amethyst', 'peridot', 'pearl', 'prism'];

const STATIONS = [
  'Pebble Halt',
  'Flint Cross',
  'Jasper Vale',
  'Agate Bridge',
  'Garnet Moor',
  'Amber Sands',
  'Opal Harbour',
  'Jade Falls',
  'Onyx Tunnel',
  'Beryl Heights',
  'Diamond Peak',
  'Quartz Quay',
  'Coral Bay',
  'Lapis Lake',
  'Zircon Mills',
  'Jet Junction',
  'Citrine Fields',
  'Spinel Ridge',
  'Moonstone',
  'Sunstone End',
];

export const stationName = (station: number): string => STATIONS[station] ?? `Milepost ${station}`;

export const kindName = (jewel: Jewel): string => KIND_NAMES[kindOf(jewel)];

export function powerName(jewel: Jewel): string {
  if (jewel === PRISM) return 'prism';
  return powerOf(jewel) === BLAST ? 'blast' : 'cross';
}

/** "ruby", or for a special "ruby, blast". */
export function describeJewel(jewel: Jewel): string {
  if (jewel === PRISM) return 'prism, takes a kind';
  return isSpecial(jewel) ? `${kindName(jewel)}, ${powerName(jewel)}` : kindName(jewel);
}
