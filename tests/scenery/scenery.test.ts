import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { POSTERS } from '../../src/app/progress/posters';
import { REGIONS } from '../../src/core/contract/journey';
import { trainFor } from '../../src/core/results/train';
import { layersOf } from '../../src/scenery/layers';
import { placeOf, REGION_HEIGHT, trackAt } from '../../src/scenery/lines';
import { mapOf } from '../../src/scenery/map';
import { backdropOf, pictureOf } from '../../src/scenery/picture';
import { posterOf } from '../../src/scenery/posters';
import { LIGHTS, lightAt, SEASONS, vistaAt, vistaFrom } from '../../src/scenery/vista';

const LINES = [0, 1, 2, 3, 4];
const EVERY_VISTA = REGIONS.flatMap((region) =>
  LIGHTS.flatMap((light) => SEASONS.map((season) => ({ region, light, season }))),
).map((vista, seed) => ({ ...vista, seed, landmark: seed % 10 }));

const markupOf = (address) => decodeURIComponent(address.slice(address.indexOf(',') + 1));
const namesIn = (markup, pattern) => [...markup.matchAll(pattern)].map(([, name]) => name);

function picturesOf(vista) {
  const end = ['station', 'terminus', undefined][vista.seed % 3];
  const layers = layersOf({ vista, train: trainFor(900), end, hasFireworks: true });
  return [
    ...layers.map(({ address }) => address),
    pictureOf(vista, { isCut: vista.seed % 2 === 0 }),
    backdropOf(vista),
  ];
}

const ALL = [
  ...EVERY_VISTA.flatMap(picturesOf),
  ...LINES.flatMap((line) => REGIONS.map((_, index) => mapOf(line, index, line % 2 === 1))),
].map(markupOf);

test('in every region, light and season, each colour is filled in and each part is defined once', () => {
  for (const markup of ALL) {
    expect(markup).not.toMatch(/var\(|NaN|undefined|Infinity/);
    const defined = namesIn(markup, /id="([\w-]+)"/g);
    expect(new Set(defined).size).toBe(defined.length);
    expect(namesIn(markup, /href="#([\w-]+)"/g).filter((name) => !defined.includes(name))).toEqual([]);
  }
});

test('every part that is drawn is used, and no two share a name', () => {
  const files = readdirSync('src/scenery/parts').map((file) => readFileSync(`src/scenery/parts/${file}`, 'utf8'));
  const drawn = namesIn(files.join(''), /<g id="(\w+)"/g);
  const used = new Set(ALL.flatMap((markup) => namesIn(markup, /id="(?:\w+-)?(\w+)"/g)));
  expect(drawn.filter((name, index) => !used.has(name) || drawn.indexOf(name) < index)).toEqual([]);
});

test('the same vista gives the same view, and a change to any of its inputs another', () => {
  const [vista] = EVERY_VISTA;
  expect(picturesOf({ ...vista })).toEqual(picturesOf(vista));
  const changes = [{}, { region: 'coast' }, { light: 'dusk' }, { season: 'winter' }, { landmark: 1 }, { seed: 9 }];
  expect(new Set(changes.map((change) => pictureOf({ ...vista, ...change }))).size).toBe(changes.length);
});

test('ten stops never repeat a landmark, and the thirty posters have thirty', () => {
  const landmarkOf = (station) => `${vistaAt(station).region} ${vistaAt(station).landmark}`;
  for (const line of LINES) {
    expect(new Set(Array.from({ length: 60 }, (_, index) => landmarkOf({ line, number: index + 1 }))).size).toBe(60);
  }
  expect(new Set(POSTERS.map(({ station }) => landmarkOf(station))).size).toBe(30);
  expect(new Set(POSTERS.map(({ station }) => posterOf(station))).size).toBe(30);
});

test('free play goes everywhere, by daylight', () => {
  const vistas = Array.from({ length: 200 }, (_, seed) => vistaFrom(seed));
  const kindsOf = (key) => new Set(vistas.map((vista) => vista[key]));
  expect(['region', 'season', 'landmark'].map((key) => kindsOf(key).size)).toEqual([6, 4, 10]);
  expect(kindsOf('light')).toEqual(new Set(['dawn', 'day', 'dusk']));
});

test('Home’s light follows the hour', () => {
  expect([0, 4, 5, 8, 17, 18, 20, 21].map(lightAt).join(' ')).toBe('night night dawn day day dusk dusk night');
});

test('each line has a track of its own, which joins up from region to region and fits a narrow phone', () => {
  const shapes = LINES.map((line) => Array.from({ length: 10 }, (_, index) => placeOf({ line, number: index + 1 }).x));
  expect(new Set(shapes.map(String)).size).toBe(5);
  expect(Math.max(...shapes.flat().map(Math.abs)) + 32).toBeLessThan(320 / 2);
  for (const line of LINES) expect(trackAt(line, REGION_HEIGHT).x).toBeCloseTo(trackAt(line, 0).x);
});
