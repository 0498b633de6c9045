import type { Mode } from '../../../core/contract/game';

export interface Start extends Mode {
  readonly position: string;
}

/** Every one can be won, in its goal hole. The French board cannot be won from its centre, so it starts beside it. */
export const BOARDS: readonly Start[] = [
  {
    id: 'english',
    name: 'English',
    line: 'The classic: 33 holes, with the centre empty.',
    position: '##xxx##/##xxx##/xxxxxxx/xxxoxxx/xxxxxxx/##xxx##/##xxx## finish=d4',
  },
  {
    id: 'triangle',
    name: 'Triangle',
    line: '15 holes, with jumps along the slopes too.',
    position: 'triangle:o/xx/xxx/xxxx/xxxxx finish=a1',
  },
  {
    id: 'french',
    name: 'French',
    line: '37 holes, and far less forgiving.',
    position: '##xxx##/#xxxxx#/xxxoxxx/xxxxxxx/xxxxxxx/#xxxxx#/##xxx## finish=d5',
  },
  {
    id: 'diamond',
    name: 'Diamond',
    line: '41 holes, with four awkward points.',
    position: '####x####/###xxx###/##xxoxx##/#xxxxxxx#/xxxxxxxxx/#xxxxxxx#/##xxxxx##/###xxx###/####x#### finish=e7',
  },
  {
    id: 'wiegleb',
    name: 'Wiegleb',
    line: '45 holes: the long game.',
    position: '###xxx###/###xxx###/###xxx###/xxxxoxxxx/xxxxxxxxx/xxxxxxxxx/###xxx###/###xxx###/###xxx### finish=e4',
  },
];

/** The traditional figures on the English board, smallest first. */
export const PATTERNS: readonly Omit<Start, 'line'>[] = [
  { id: 'cross', name: 'Cross', position: '##ooo##/##oxo##/ooxxxoo/oooxooo/oooxooo/##ooo##/##ooo## finish=d4' },
  { id: 'plus', name: 'Plus', position: '##ooo##/##oxo##/oooxooo/oxxxxxo/oooxooo/##oxo##/##ooo## finish=d4' },
  { id: 'fireplace', name: 'Fireplace', position: '##xxx##/##xxx##/ooxxxoo/ooxoxoo/ooooooo/##ooo##/##ooo## finish=d4' },
  { id: 'pyramid', name: 'Pyramid', position: '##ooo##/##oxo##/ooxxxoo/oxxxxxo/xxxxxxx/##ooo##/##ooo## finish=d4' },
  { id: 'arrow', name: 'Arrow', position: '##oxo##/##xxx##/oxxxxxo/oooxooo/oooxooo/##xxx##/##xxx## finish=d4' },
  {
    id: 'diamond-pattern',
    name: 'Diamond pattern',
    position: '##oxo##/##xxx##/oxxxxxo/xxxoxxx/oxxxxxo/##xxx##/##oxo## finish=d4',
  },
];

export const STARTS = [...BOARDS, ...PATTERNS];

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];
