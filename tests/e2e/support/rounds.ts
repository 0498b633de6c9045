import { expect } from './expect';
import { tapsForAMove } from './moves';

export const plate = (app, name) => app.page.getByRole('region', { name, exact: true });

const marks = ({ page }) => page.locator('.plate').allInnerTexts();

/** Takes one turn by touch, and waits until the board has worked it out. */
export async function takeTurn(app, game) {
  const { page, hand } = app;
  const before = await marks(app);
  // Within a moment of the last move, a tap in the same place would be taken for a double tap.
  if (game === 'samegame') await page.waitForTimeout(360);
  for (const selector of await page.evaluate(tapsForAMove, game)) await hand.tap(page.locator(selector));
  await expect.poll(() => marks(app)).not.toEqual(before);
  await expect(page.locator('.stage-board[aria-busy=true]')).toHaveCount(0);
}

export const isDecided = async ({ page }) => /Winner|A draw/.test(await page.locator('main').innerText());

/** The cells to tap, in order, to solve a 3 × 3 board, given its cells' accessible names. */
export function solveSmallFifteen(labels) {
  const names = labels.map((label) => label.split(',')[0]);
  const start = labels.map((label) => /, (?:tile )?(\d)/.exec(label)?.[1] ?? '0').join('');
  const paths = new Map([[start, []]]);
  for (const [tiles, path] of paths) {
    if (tiles === '123456780') return path;
    const gap = tiles.indexOf('0');
    const beside = [gap - 3, gap + 3, gap % 3 > 0 && gap - 1, gap % 3 < 2 && gap + 1].filter((cell) => tiles[cell]);
    for (const cell of beside) {
      const next = tiles.replace(tiles[cell], '_').replace('0', tiles[cell]).replace('_', '0');
      if (!paths.has(next)) paths.set(next, [...path, names[cell]]);
    }
  }
  throw new Error(`No solution: ${labels.join('; ')}`);
}
