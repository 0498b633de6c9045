// Whether Fifteen can be solved by its pictures alone: no two tiles of one may look alike.
import { readdirSync, readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { POSTERS } from '../../src/app/progress/posters';
import { pictureOf } from '../../src/scenery/picture';
import { posterOf } from '../../src/scenery/posters';
import { vistaFrom } from '../../src/scenery/vista';

const PICTURES = 'src/games/fifteen/pictures';
/** Pixels a side of a tile, when tiles are compared. */
const TILE = 16;
const LEAST_DIFFERENCE = 10;

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const markupOf = (address) => decodeURIComponent(address.slice(address.indexOf(',') + 1));

/** The mean difference of a colour channel between the two tiles that are most alike, of 255. */
function likestTiles(svg, side) {
  const { pixels } = new Resvg(svg, {
    font: { loadSystemFonts: false },
    fitTo: { mode: 'width', value: side * TILE },
  }).render();
  const channels = (tile) =>
    times(TILE * TILE, (n) => {
      const x = (tile % side) * TILE + (n % TILE);
      const y = Math.floor(tile / side) * TILE + Math.floor(n / TILE);
      return [...pixels.subarray(4 * (y * side * TILE + x)).subarray(0, 3)];
    }).flat();
  const tiles = times(side * side - 1, channels);
  return Math.min(
    ...tiles.flatMap((a, n) => tiles.slice(0, n).map((b) => mean(a.map((value, at) => Math.abs(value - b[at]))))),
  );
}

export function run(report) {
  const sets = {
    'the drawn pictures': readdirSync(PICTURES).map((file) => readFileSync(`${PICTURES}/${file}`, 'utf8')),
    '200 views': times(200, (seed) => markupOf(pictureOf(vistaFrom(seed), { isCut: true }))),
    'the posters': POSTERS.map(({ station }) => markupOf(posterOf(station, true))),
  };
  for (const [name, pictures] of Object.entries(sets)) {
    for (const side of [3, 4, 5, 6]) {
      const least = pictures.map((svg) => likestTiles(svg, side)).sort((a, b) => a - b);
      const figure = `differ by ${least[0].toFixed(1)} of 255 at worst, and ${least[least.length >> 1].toFixed(1)} in the median`;
      const alike = least.filter((difference) => difference < LEAST_DIFFERENCE).length;
      report(`The two most alike tiles in ${name}, at ${side} × ${side}`, `${figure}; ${alike} too alike`, alike === 0);
    }
  }
}
