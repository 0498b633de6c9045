import { describe, expect, test } from 'vitest';
import { findKey, labelOf, latinNameOf, nameToStore } from '../../src/platform/input/key-names';
import { LAYOUTS, placeOfLetter, strokeOn } from '../support/layouts';

describe.each(Object.keys(LAYOUTS))('on a %s keyboard', (layout) => {
  const codes = Object.keys(LAYOUTS[layout]);

  test('a place is found wherever its letter has gone', () => {
    expect(codes.map((code) => findKey(codes, strokeOn(layout, code)))).toEqual(codes);
  });

  test.each(['u', 'r', 'h', 'p', 'z', 'y'])('one key, and no other, stands for %s', (letter) => {
    const found = codes.filter((code) => latinNameOf(strokeOn(layout, code)) === letter);
    // Dvorak's Z is not among these places.
    expect(found).toEqual(layout === 'Dvorak' && letter === 'z' ? [] : [placeOfLetter(layout, letter)]);
  });

  test('a key that is stored by what it types still answers, before any other', () => {
    for (const code of codes) {
      const stroke = strokeOn(layout, code);
      expect(findKey([...Object.values(LAYOUTS.QWERTY), code, stroke.key], stroke)).toBe(stroke.key);
    }
  });

  test('a chosen key stays in its place under Shift and in another layout', () => {
    const names = codes.map((code) => nameToStore(strokeOn(layout, code)));
    expect(codes.map((code) => findKey(names, strokeOn('Russian', code)))).toEqual(names);
    expect(codes.map((code) => findKey(names, { code, key: '?', shiftKey: true }))).toEqual(names);
  });
});

test('a stored Latin letter follows the letter, and its place only where there is none', () => {
  const placesOfZ = (layout) => Object.keys(LAYOUTS[layout]).filter((code) => findKey(['z'], strokeOn(layout, code)));
  expect(['QWERTZ', 'AZERTY', 'Russian'].map(placesOfZ)).toEqual([['KeyY'], ['KeyW'], ['KeyZ']]);
  expect(findKey(['m'], strokeOn('AZERTY', 'KeyM'))).toBeUndefined();
});

test.each([
  ['KeyZ', 'Z', 'KeyZ', 'z'],
  ['KeyZ', 'y', 'KeyZ:y', 'y'],
  ['KeyZ', 'я', 'KeyZ', 'z'],
  ['KeyZ', 'Process', 'KeyZ', 'z'],
  ['Semicolon', 'ö', 'Semicolon:ö', 'ö'],
  ['Period', ':', 'Period::', ':'],
  ['Space', ' ', ' ', ' '],
  ['ShiftLeft', 'Shift', 'Shift', 'Shift'],
  ['', 'j', 'j', 'j'],
])('%j typing %j is stored as %j and labelled %j', (code, key, name, label) => {
  expect(nameToStore({ code, key, shiftKey: false })).toBe(name);
  expect(labelOf(name)).toBe(label);
});

test('an on-screen keyboard, which gives no place, goes by the labels', () => {
  const find = (key) => findKey(['KeyZ', 'KeyQ:a'], { code: '', key, shiftKey: false });
  expect(['z', 'a', 'q'].map(find)).toEqual(['KeyZ', 'KeyQ:a', undefined]);
});
