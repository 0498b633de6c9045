// node scripts/font.js: cuts the heading face into the parts that `tokens.css` has fetched when they are used.
import { readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import { cataloguesOf } from './catalogues.js';

const whole = readFileSync('node_modules/@fontsource/josefin-sans/files/josefin-sans-latin-700-normal.woff2');
const capitals = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const titles = cataloguesOf('en').filter(({ name }) => name === 'title');
const PARTS = {
  titles: titles.map(({ messages }) => messages.name).join(''),
  digits: '0123456789 ',
  letters: `${capitals}${capitals.toLowerCase()} !,-.:’`,
};
const options = { targetFormat: 'woff2', noHinting: true, keepFeatures: ['kern'], preserveNameIds: [0, 13, 14] };
for (const [part, text] of Object.entries(PARTS)) {
  writeFileSync(`src/ui/styles/josefin-sans-${part}.woff2`, await subsetFont(whole, text, options));
}
