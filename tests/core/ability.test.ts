import { expect, test } from 'vitest';
import { Random } from '../../src/core/random';
import { abilityOf, slotFor } from '../../src/core/stops/ability';

const tryAt = (number, idea, stars, more = {}) => ({
  retry: more.retry,
  occasion: { number, stop: `stop${number}`, idea },
  finish: { at: more.at ?? number, stars, helped: more.helped },
});

/** `passes` says whether a stop is passed, from its slot. Returns the slots, with how each went. */
function travel(count, passes, journey = {}) {
  const random = new Random(1);
  const finishes = [];
  const slots = [];
  for (let number = 61; number < 61 + count; number++) {
    const slot = slotFor(abilityOf(journey, finishes), number, slots.slice(-3).reverse(), random);
    const hasPassed = passes(slot, random);
    slots.push({ ...slot, hasPassed });
    finishes.push(tryAt(number, slot.idea, Number(hasPassed)));
  }
  return slots;
}

const ofSkill = (skill) => (slot, random) => random.below(1000) < 1000 / (1 + Math.exp(8 * (slot.level - skill)));
const mean = (values) => values.reduce((a, b) => a + b, 0) / values.length;

test.each([0.25, 0.6, 0.95])('a player of skill %f settles at three passes in four', (skill) => {
  const settled = travel(400, ofSkill(skill)).slice(30);
  expect(Math.abs(mean(settled.map(({ hasPassed }) => hasPassed)) - 0.75)).toBeLessThan(0.04);
});

test('an idea that is missed comes oftener, and easier, but never twice running', () => {
  const slots = travel(120, (slot, random) => ofSkill(slot.idea === 2 ? 0.3 : 0.8)(slot, random));
  const [weak, others] = [true, false].map((isWeak) => slots.filter(({ idea }) => (idea === 2) === isWeak));
  expect(weak.length).toBeGreaterThan(1.2 * (others.length / 5));
  expect(mean(weak.map(({ level }) => level))).toBeLessThan(mean(others.map(({ level }) => level)) - 0.2);
  expect(slots.filter(({ idea }, index) => idea === slots[index - 1]?.idea)).toEqual([]);
});

test('each hard stop is followed by one below the player’s level', () => {
  const ability = { level: 0.5, ideas: [0, 1].map(() => ({ lead: 0, misses: 0, isKnown: true })) };
  const levels = Array.from({ length: 21 }, (_, index) => slotFor(ability, 61 + index, [], new Random(1)).level);
  const hard = levels.slice(0, -1).flatMap((level, index) => (level > 0.55 ? [levels[index + 1]] : []));
  expect([hard.length, hard.filter((next) => next >= 0.5)]).toEqual([6, []]);
});

test('only a first try with no help is a pass', () => {
  const levelAfter = (journey, ...finishes) => abilityOf(journey, finishes).level;
  const missed = levelAfter({}, tryAt(61, 0, 0));
  expect(levelAfter({}, tryAt(61, 0, 1))).toBeGreaterThan(levelAfter({}));
  expect(missed).toBeLessThan(levelAfter({}));
  expect([
    levelAfter({}, tryAt(61, 0, 3, { helped: true })),
    levelAfter({}, tryAt(61, 0, 3, { retry: true })),
    levelAfter({}, tryAt(61, 0, 3, { at: 99 }), tryAt(61, 0, 0)),
    levelAfter({ starsToPass: 2 }, tryAt(61, 0, 1)),
  ]).toEqual(Array(4).fill(missed));
});

test('the shipped stops say where a player begins', () => {
  const after = (stars) =>
    abilityOf(
      {},
      Array.from({ length: 60 }, (_, index) => tryAt(index + 1, undefined, stars)),
    ).level;
  expect([after(0) < 0.1, after(3) > 0.6]).toEqual([true, true]);
});

test('a later idea comes first as a lesson, and again until it is won', () => {
  let lessons = 0;
  const slots = travel(40, ({ isLesson }) => !isLesson || lessons++ > 0, { laterLessons: [{}, {}] });
  expect(slots.flatMap(({ isLesson, idea }, index) => (isLesson ? `${61 + index}: ${idea}` : []))).toEqual([
    '61: 6',
    '65: 6',
    '69: 7',
  ]);
  expect(slots.slice(0, 8).filter(({ idea }) => idea === 7)).toEqual([]);
  expect(slots.slice(9).some(({ idea }) => idea === 7)).toBe(true);
});
