import { expect, test } from './support/test';

test('a swipe and a tap solve it', async ({ app }) => {
  await app.open('fifteen', '1 2 3 4/5 6 7 8/0 9 10 11/13 14 15 12');
  await app.hand.drag(app.cell('d3'), app.cell('c3'));
  await app.hand.tap(app.cell('d4'));
  await expect(app.result).toContainText('in 4 moves');
});
