// node scripts/font.js: cuts the heading face down to what most screens need. `tokens.css` has the rest fetched when used.
import { readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const whole = readFileSync('node_modules/@fontsource/josefin-sans/files/josefin-sans-latin-700-normal.woff2');
const capitals = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const text = `${capitals}${capitals.toLowerCase()}0123456789 !,-.:’`;
const options = { targetFormat: 'woff2', noHinting: true, keepFeatures: ['kern'], preserveNameIds: [0, 13, 14] };
writeFileSync('src/ui/styles/josefin-sans-ascii.woff2', await subsetFont(whole, text, options));
