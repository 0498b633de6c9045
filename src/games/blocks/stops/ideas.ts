// What each region's idea asks of a stack.
import type { Goal } from '../rules/state';

export interface IdeaPlan {
  readonly goal: Goal;
  readonly hasHold: boolean;
  /** True for the ideas that come before tucks. */
  readonly dropsOnly?: boolean;
  /**
   * From easy to hard: bands to carve, top first and joined by `/`. After a space may come another goal, or a drawing
   * of what stands on the rows.
   */
  readonly recipes: readonly string[];
}

export const IDEA_PLANS: readonly IdeaPlan[] = [
  {
    goal: 'lines',
    hasHold: false,
    dropsOnly: true,
    recipes: ['3dd', '2dd', '3dd', '3ddd', '4ddd', '3dddd', '4dddd', '4ddddd', '5ddddd', '5dddddd'],
  },
  {
    goal: 'rubble',
    hasHold: false,
    dropsOnly: true,
    recipes: [
      '2d/2d',
      '2d/2d',
      '1d/2dd',
      '2dd/2d',
      '2d/1d/2d',
      '2dd/2dd',
      '1d/2d/2dd',
      '2dd/2d/2dd',
      '3ddd/3dd',
      '2dd/2dd/2dd',
    ],
  },
  {
    goal: 'fours',
    hasHold: true,
    dropsOnly: true,
    recipes: ['4Id', '4Id', '4Idd', '2d/4Id', '4Iddd', '2dd/4Id', '4Idddd', '4Idd/4Id', '4Iddddd'],
  },
  {
    goal: 'lines',
    hasHold: true,
    recipes: ['3dt', '3dt', '2sd', '3dtd', '3dsd', '4dtt', '4ddtd', '4dstd', '3dtd/2dt rubble', '5ddtdtd'],
  },
  {
    goal: 'spins',
    hasHold: true,
    recipes: ['2Td', '2Td', '2Tdd', '2d/2Td', '2Tddd', '2dd/2Td', '3Tddd xxx......./xx........', '2dd/2Tdd'],
  },
  {
    goal: 'empty',
    hasHold: true,
    recipes: ['3dd', '2ddd', '3ddd', '4ddd', '3dddd', '4dddd', '2dd/3dd', '4ddddd', '5ddtdd', '5dddddd'],
  },
];
