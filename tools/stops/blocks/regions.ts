import type { Goal } from '../../../src/games/blocks/rules/state';

export interface RegionPlan {
  readonly goal: Goal;
  readonly hasHold: boolean;
  /** True until tucks are taught. */
  readonly dropsOnly?: boolean;
  /** Composed one by one, with `x` for a cell of any colour. */
  readonly lessons: readonly string[];
  /**
   * One for each other stop, the region's last stop last: bands to carve, top first and joined by `/`. After a space
   * may come another goal, or a drawing of what stands on the rows.
   */
  readonly recipes: readonly string[];
}

export const REGION_PLANS: readonly RegionPlan[] = [
  {
    goal: 'lines',
    hasHold: false,
    dropsOnly: true,
    lessons: [
      'stop lines2 OI x....x..xx/xxxxxx..xx',
      'stop lines3 JT x...xx..xx/xx.xxx.xxx/xxxxxx.xxx',
      'stop lines4 IOL ..x...xxx./..x.xxxxx./xxxxxxxxx./xxxxxxxxx.',
    ],
    recipes: ['2dd', '3dd', '2ddd', '3ddd', '4ddd', '3dddd', '4dddd'],
  },
  {
    goal: 'rubble',
    hasHold: false,
    dropsOnly: true,
    lessons: ['stop rubble ITOL ##....####/######...#/#######.##'],
    recipes: ['2d/2d', '1d/2dd', '2dd/2d', '3dd/1d', '2d/1d/2d', '2dd/2dd', '1d/2d/2dd', '3dd/3dd', '2dd/2d/2dd'],
  },
  {
    goal: 'fours',
    hasHold: true,
    dropsOnly: true,
    lessons: ['stop fours4 IOS xx..xxxxx./xx..xxxxx./xxxxxxxxx./xxxxxxxxx. hold'],
    recipes: ['4Id', '4Idd', '4Idd', '4Iddd', '2d/4Id', '4Iddd', '2dd/4Id', '4Idddd', '4Idd/4Id'],
  },
  {
    goal: 'lines',
    hasHold: true,
    lessons: ['stop lines3 LIO xx.......x/xxxx..xxxx/xxxx..xxxx/xxxx...xxx hold'],
    recipes: ['3dt', '2sd', '3dtd', '3dsd', '4dtt', '3sdd', '4ddtd', '4dstd', '3dtd/2dt rubble'],
  },
  {
    goal: 'spins',
    hasHold: true,
    lessons: ['stop spins2 TO xx.......x/xxxx....xx/xxx...xxxx/xxxx.xxxxx hold'],
    recipes: [
      '2Td',
      '2Td',
      '2Tdd',
      '2d/2Td',
      '3Td xxxx....../xxx.......',
      '2Tddd',
      '2dd/2Td',
      '2Tddd',
      '3Tddd xxx......./xx........',
    ],
  },
  {
    goal: 'empty',
    hasHold: true,
    lessons: ['stop empty ZSIT xx......xx/xxx....xxx/xxxx..xxxx hold'],
    recipes: ['2ddd', '3ddd', '4ddd', '3dddd', '4dddd', '2dd/3dd', '3ddddd', '4ddddd', '5ddtdd'],
  },
];
