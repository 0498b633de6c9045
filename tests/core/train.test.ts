import { expect, test } from 'vitest';
import { nextReward, trainFor } from '../../src/core/results/train';

test('each reward changes the train at exactly the stars that were promised, up to the last star of all', () => {
  const changes = [];
  for (let total = 1; total <= 900; total++) {
    const hasChanged = JSON.stringify(trainFor(total)) !== JSON.stringify(trainFor(total - 1));
    expect(hasChanged, `${total}`).toBe(nextReward(total - 1).stars === total);
    if (hasChanged) changes.push(total);
  }
  expect(changes).toEqual([6, 25, 50, 90, 130, 180, 270, 390, 540, 720, 900]);
  expect(nextReward(900)).toBeUndefined();
});

test('a chosen livery is worn only once it is earned', () => {
  const worn = [trainFor(130), trainFor(130, 'red'), trainFor(130, 'gold'), trainFor(130, 'tartan')];
  expect(worn.map(({ livery }) => livery)).toEqual(['blue', 'red', 'blue', 'blue']);
});
