// node scripts/icons.js: draws the PNG icons from public/icons/icon.svg.
import { readFileSync, writeFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';

const icon = readFileSync('public/icons/icon.svg', 'utf8');

/** Square and opaque, with the picture inset, since the phone cuts its own shape. */
const bleeding = (inset) => ({
  svg: icon.replace('viewBox="0 0 128 128"', `viewBox="${-inset} ${-inset} ${128 + 2 * inset} ${128 + 2 * inset}"`),
  background: '#B93A26',
});

const ICONS = {
  'icon-192': { svg: icon, size: 192 },
  'icon-512': { svg: icon, size: 512 },
  'maskable-512': { ...bleeding(12), size: 512 },
  'apple-180': { ...bleeding(0), size: 180 },
};

for (const [name, { svg, size, background }] of Object.entries(ICONS)) {
  const picture = new Resvg(svg, { background, fitTo: { mode: 'width', value: size } }).render();
  writeFileSync(`public/icons/${name}.png`, picture.asPng());
}
