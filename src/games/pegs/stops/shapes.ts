import { ENGLISH_START } from '../rules';
import type { Board } from '../rules/board';
import { boardOf } from './positions';

const shapes = (...drawings: string[]): Board[] => drawings.map(boardOf);

export const TINY = shapes(
  'xxxx/xxxx/xxxx',
  'xxx/xxx/xxx/xxx',
  '#xx#/xxxx/xxxx/#xx#',
  '##x##/#xxx#/xxxxx/#xxx#/##x##',
  '##x##/#xxx#/xxxxx',
  '#xxx#/xxxxx/#xxx#',
  'xxxxx/#xxx#/#xxx#',
  '#x#/xxx/xxx/xxx',
  '#x#/xxx/xxx/xxx/#x#',
  '#xx#/xxxx/xxxx',
  'xxx#/xxxx/xxxx/#xxx',
  '##x##/xxxxx/#xxx#/#xxx#',
);

export const SMALL = shapes(
  'xxxx/xxxx/xxxx/xxxx',
  'xxxxx/xxxxx/xxxxx',
  '#xxx#/xxxxx/xxxxx/#xxx#',
  '#xx#/xxxx/xxxx/xxxx/#xx#',
  '#x#x#/xxxxx/xxxxx/#xxx#/##x##',
  '##x##/#xxx#/xxxxx/#xxx#/#xxx#',
  '#xxx#/#xxx#/xxxxx/xxxxx',
  'xxxxx/xxxxx/#xxx#/##x##',
  '##x##/#xxx#/xxxxx/xxxxx',
  '#xxxx#/xxxxxx/#xxxx#',
  '#xxx#/xxxxx/xxxxx/#xxx#/##x##',
);

export const MEDIUM = shapes(
  '#xxx#/xxxxx/xxxxx/xxxxx/#xxx#',
  'xxxxx/xxxxx/xxxxx/xxxxx',
  'xxxx/xxxx/xxxx/xxxx/xxxx',
  'xxxxx/xxxxx/xxxxx/xxxxx/xxxxx',
  '##xx##/#xxxx#/xxxxxx/xxxxxx/#xxxx#/##xx##',
  '#xxxx#/xxxxxx/xxxxxx/#xxxx#',
  '##x##/#xxx#/xxxxx/xxxxx/xxxxx',
  'xx#xx/xxxxx/xxxxx/#xxx#/##x##',
  '###x###/##xxx##/#xxxxx#/xxxxxxx/#xxxxx#/##xxx##/###x###',
  '#xxx#/#xxx#/xxxxx/xxxxx/xxxxx',
  'xxxxx/xxxxx/xxxxx/#xxx#/#xxx#',
);

export const TRIANGLE = shapes('triangle:x/xx/xxx/xxxx/xxxxx');
export const LARGE_TRIANGLE = shapes('triangle:x/xx/xxx/xxxx/xxxxx/xxxxxx');
export const CENTRAL: Board[] = [ENGLISH_START];
export const ENGLISH: Board[] = [{ ...ENGLISH_START, finish: undefined }];
