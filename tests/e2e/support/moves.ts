export { GAME_IDS } from '../../../src/games/registry';

export const NAMES = { samegame: 'Same Game', blocks: 'Blocks', pegs: 'Pegs', fifteen: 'Fifteen', jewels: 'Jewels' };

/** Runs in the page, so it stands alone: selectors to tap for one legal move, found from accessible names. */
export function tapsForAMove(game) {
  const cells = [...document.querySelectorAll('[role=grid] button')].map((button) =>
    button.getAttribute('aria-label').split(', '),
  );
  const at = (name) => `[role=grid] button[aria-label^="${name},"]`;
  const width = cells.filter(([name]) => /^.1$/.test(name)).length;
  if (game === 'blocks') return ['.gate button', '[data-pad=drop]'];
  if (game === 'samegame') return [at(cells.find((cell) => cell[2]?.startsWith('group of'))[0])];
  if (game === 'pegs') {
    const [name, , jump] = cells.find((cell) => cell[2]?.startsWith('can jump'));
    return [at(name), at(jump.split(' ')[3])];
  }
  if (game === 'fifteen') {
    const gap = cells.findIndex((cell) => cell[1] === 'gap');
    return [at(cells[gap < width ? gap + width : gap - width][0])];
  }
  // By name, since a board of Jewels may have any shape.
  const kinds = Object.fromEntries(cells.filter(([, kind]) => !['crate', 'ivy', 'empty'].includes(kind)));
  const right = (name) => String.fromCharCode(name.charCodeAt(0) + 1) + name[1];
  const below = (name) => name[0] + (Number(name[1]) + 1);
  const isRun = (board, name, next) =>
    board[name] !== 'luggage' && board[name] === board[next(name)] && board[name] === board[next(next(name))];
  const hasRun = (board) => Object.keys(board).some((name) => isRun(board, name, right) || isRun(board, name, below));
  const pairs = Object.keys(kinds)
    .flatMap((name) => [right, below].map((next) => [name, next(name)]))
    .filter(([, other]) => kinds[other]);
  const isMatch = ([a, b]) => hasRun({ ...kinds, [a]: kinds[b], [b]: kinds[a] });
  const specials = new Set(cells.filter((cell) => /blast|cross|prism/.test(cell.join())).map(([name]) => name));
  const isPair = (pair) => pair.every((name) => specials.has(name));
  const usesPrism = (pair) =>
    pair.some((name) => kinds[name] === 'prism') && pair.every((name) => kinds[name] !== 'luggage');
  return (pairs.find(isMatch) ?? pairs.find(isPair) ?? pairs.find(usesPrism)).map(at);
}

/** Makes one move by touch, and leaves the game at rest: paused, where it has a clock that matters. */
export async function makeAMove(app, game) {
  const { page, hand } = app;
  if (game !== 'blocks' && (await app.button('Resume').isVisible())) await app.button('Resume').tap();
  // The first touch on a new Fifteen only skips its shuffle.
  if (game === 'fifteen') await hand.tap(page.locator('[role=grid] button[aria-label*=", gap"]'));
  for (const selector of await page.evaluate(tapsForAMove, game)) {
    await hand.tap(page.locator(selector));
    if (selector.startsWith('.gate')) await page.locator('.gate').waitFor({ state: 'detached' });
  }
  if (game === 'blocks' || game === 'jewels') await app.button('Pause').tap();
  await app.caughtUp();
  await app.saved();
}

export async function tapCells(app, names) {
  for (const name of names.split(' ')) await app.hand.tap(app.cell(name));
}

export async function addPlayer(app, name) {
  await app.goto('players');
  await app.page.getByRole('textbox', { name: 'Name' }).fill(name);
  await app.button('Add player').tap();
}

export async function shareLink(app) {
  await app.act('Share');
  return app.page.getByRole('textbox', { name: 'Link' }).inputValue();
}

/** Runs in the page: up to `turns` legal moves. */
function clickMoves(tapsForAMove, game, turns) {
  try {
    for (let turn = 0; turn < turns; turn++)
      for (const selector of tapsForAMove(game)) document.querySelector(selector)?.click();
  } catch {
    // The board has no move left.
  }
}

/** Plays until the game ends, and skips the clock through cascades and countdowns. */
export async function playOut(app, game) {
  const { page } = app;
  do {
    await page.evaluate(() => document.querySelector('.gate button')?.click());
    await page.evaluate(
      `(${clickMoves.toString()})(${tapsForAMove.toString()}, '${game}', ${game === 'jewels' ? 1 : 20})`,
    );
    // A skip counts as a stall, which never runs a clock down.
    if (game === 'jewels' && (await app.readout('Time').isVisible())) await page.clock.runFor(20_000);
    else await page.clock.fastForward(20_000);
  } while (!(await app.result.isVisible()));
}
