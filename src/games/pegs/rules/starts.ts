const listed = (positions: Record<string, string>): { id: string; position: string }[] =>
  Object.entries(positions).map(([id, position]) => ({ id, position }));

/** Every one can be won, in its goal hole. The French board cannot be won from its centre, so it starts beside it. */
export const BOARDS = listed({
  english: '##xxx##/##xxx##/xxxxxxx/xxxoxxx/xxxxxxx/##xxx##/##xxx## finish=d4',
  triangle: 'triangle:o/xx/xxx/xxxx/xxxxx finish=a1',
  french: '##xxx##/#xxxxx#/xxxoxxx/xxxxxxx/xxxxxxx/#xxxxx#/##xxx## finish=d5',
  diamond: '####x####/###xxx###/##xxoxx##/#xxxxxxx#/xxxxxxxxx/#xxxxxxx#/##xxxxx##/###xxx###/####x#### finish=e7',
  wiegleb: '###xxx###/###xxx###/###xxx###/xxxxoxxxx/xxxxxxxxx/xxxxxxxxx/###xxx###/###xxx###/###xxx### finish=e4',
});

/** The traditional figures on the English board, smallest first. */
export const PATTERNS = listed({
  cross: '##ooo##/##oxo##/ooxxxoo/oooxooo/oooxooo/##ooo##/##ooo## finish=d4',
  plus: '##ooo##/##oxo##/oooxooo/oxxxxxo/oooxooo/##oxo##/##ooo## finish=d4',
  fireplace: '##xxx##/##xxx##/ooxxxoo/ooxoxoo/ooooooo/##ooo##/##ooo## finish=d4',
  pyramid: '##ooo##/##oxo##/ooxxxoo/oxxxxxo/xxxxxxx/##ooo##/##ooo## finish=d4',
  arrow: '##oxo##/##xxx##/oxxxxxo/oooxooo/oooxooo/##xxx##/##xxx## finish=d4',
  'diamond-pattern': '##oxo##/##xxx##/oxxxxxo/xxxoxxx/oxxxxxo/##xxx##/##oxo## finish=d4',
});

export const STARTS = [...BOARDS, ...PATTERNS];

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];
