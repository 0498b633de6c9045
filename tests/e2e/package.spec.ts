import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { newProfile } from './support/profile';
import { expect, test } from './support/test';

test('the packed command serves the app on loopback, and refuses in one line', async ({ page }) => {
  const folder = newProfile();
  // From a copy with no scripts: packing here would rebuild the site under the other tests.
  const { scripts: _scripts, ...manifest } = JSON.parse(readFileSync('package.json'));
  for (const part of ['dist', 'scripts']) cpSync(part, join(folder, part), { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest));
  const [{ filename }] = JSON.parse(execFileSync('npm', ['pack', '--json'], { cwd: folder }));
  execFileSync('tar', ['-xzf', filename], { cwd: folder });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  const { bin } = JSON.parse(readFileSync(join(folder, 'package/package.json')));
  const command = join(folder, 'package', bin['window-seat']);
  const server = spawn(command, ['--port', '0']);
  try {
    const [url, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, 'data'));
    await page.goto(`${url}#/pegs`);
    await expect(page.getByRole('grid', { name: 'Board' })).toBeVisible();
    for (const [flags, cause] of [
      [['--port', port], 'already in use'],
      [['--port', 'x'], 'takes a number'],
      [['--colour'], '--colour'],
    ]) {
      const { status, stderr } = spawnSync(command, flags, { encoding: 'utf8' });
      expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
    }
  } finally {
    server.kill();
  }
});

test('solve answers each line in order, a bad one too', () => {
  const input = Buffer.from('\uFEFFxxo\r\nxq\r\n\r\nxox\r\n', 'utf16le');
  const lines = String(execFileSync('npm', ['run', '-s', 'solve', '--', 'pegs', '--ms', '200'], { input }))
    .trim()
    .split('\n');
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { verdict: 'solved', moves: ['a1-c1'] },
    { error: expect.stringContaining('“q”') },
    { verdict: 'unwinnable' },
  ]);
});
