import { expect, test } from 'vitest';
import { steady } from '../../src/board/easing';
import { progress, Timeline } from '../../src/board/timeline';
import { poseAt, waypoint } from '../../src/board/tracks';

function timelineAt(playTime, rate) {
  const real = { now: 5000 };
  return { real, timeline: new Timeline(() => real.now, playTime, rate) };
}

test('it runs at the scene’s rate, also while the play’s clock stands still', () => {
  const { real, timeline } = timelineAt(0, 1);
  real.now += 100;
  expect([timeline.follow(0, 4), timeline.now]).toEqual([0, 100]);
  real.now += 100;
  expect(timeline.now).toBe(500);
});

test('it skips to keep up with the play, and never goes back with an undo', () => {
  const { real, timeline } = timelineAt(1000, 1);
  real.now += 100;
  expect([timeline.follow(4000, 1), timeline.now]).toEqual([2900, 3000]);
  expect([timeline.follow(1000, 1), timeline.now]).toEqual([0, 3000]);
});

test('at a rate of 0 only scenes move it, and it asks for no further frame', () => {
  const { real, timeline } = timelineAt(0, 0);
  timeline.extendTo(300);
  real.now += 9999;
  timeline.follow(120, 0);
  expect([timeline.now, timeline.movesAfter(120)]).toEqual([120, false]);
  timeline.follow(120, 1);
  expect([timeline.movesAfter(299), timeline.movesAfter(300)]).toEqual([true, false]);
});

test('tracks and spans can be read at any time, and reduced motion reads them at their end', () => {
  const track = [waypoint(100, { x: 0, y: 0 }), waypoint(200, { x: 4, y: 2 }, 0.5, steady)];
  expect([0, 150, Infinity].map((time) => poseAt(track, time))).toMatchObject([
    { x: 0, y: 0, scale: 1 },
    { x: 2, y: 1, scale: 0.75 },
    { x: 4, y: 2, scale: 0.5 },
  ]);
  expect([0, 150, Infinity].map((time) => progress({ start: 100, duration: 200 }, time))).toEqual([0, 0.25, 1]);
});
