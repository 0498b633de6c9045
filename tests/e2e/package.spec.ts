import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, lstatSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { newProfile } from './support/profile';
import { expect, SWEEP, test } from './support/test';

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

test('the same sources give the same build', SWEEP, () => {
  const folder = '.cache/same-build';
  execFileSync('npx', ['vite', 'build', '--logLevel', 'silent'], { env: { ...process.env, WINDOW_SEAT_OUT: folder } });
  // The service worker holds a digest of every other file.
  expect(readFileSync(`${folder}/sw.js`, 'utf8')).toBe(readFileSync('dist/sw.js', 'utf8'));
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

/** A new git repository that holds these files. */
function repositoryOf(files, beforeCommit = (_folder) => {}) {
  const folder = newProfile();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  beforeCommit(folder);
  const settings = ['user.name=Test', 'user.email=test@example.org', 'commit.gpgsign=false'].flatMap((s) => ['-c', s]);
  for (const command of [['init'], ['add', '.'], ['commit', '-m', 'Start']])
    execFileSync('git', [...settings, ...command], { cwd: folder, stdio: 'pipe' });
  return folder;
}

test('a global install from a git URL leaves a command that runs', SWEEP, () => {
  test.slow();
  // The real install script and package fields, with a build and a dependency that need no registry.
  const { name, type, bin, files, bundleDependencies } = JSON.parse(readFileSync('package.json'));
  const scripts = { prepare: 'node scripts/install.js && node build.js' };
  const dependencies = { sirv: 'file:sirv-1.0.0.tgz' };
  const manifest = { name, version: '1.0.0', type, bin, files, bundleDependencies, scripts, dependencies };
  const npm = (cwd, ...words) => execFileSync('npm', [...words, '--offline', '--no-audit'], { cwd, stdio: 'pipe' });
  const repository = repositoryOf(
    {
      'package.json': JSON.stringify(manifest),
      'build.js': "import fs from 'node:fs'; fs.cpSync('page.js', 'dist/page.js');",
      'page.js': "export default 'built';",
      'sirv/package.json': '{ "name": "sirv", "version": "1.0.0" }',
      'sirv/index.js': "module.exports = 'served';",
      'scripts/install.js': readFileSync('scripts/install.js'),
      'scripts/serve.js': "import page from '../dist/page.js'; import sirv from 'sirv'; console.log(page, sirv);",
    },
    (folder) => {
      npm(folder, 'pack', './sirv');
      npm(folder, 'install', '--package-lock-only', '--ignore-scripts');
    },
  );
  const prefix = newProfile();
  const url = `git+${pathToFileURL(repository).href}`;
  execFileSync('npm', ['install', '--global', '--prefix', prefix, '--no-audit', url], { cwd: prefix, stdio: 'pipe' });
  expect(lstatSync(join(prefix, 'lib/node_modules', name)).isDirectory()).toBe(true);
  expect(String(execFileSync('node', [join(prefix, 'bin', name)]))).toBe('built served\n');
});

test('a Node that is too old is told so before anything is installed', () => {
  const runOn = (version) => {
    const pretend = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
    return spawnSync('node', ['--import', pretend, 'scripts/install.js'], { encoding: 'utf8' });
  };
  for (const version of ['18.20.0', '20.18.3', '21.7.0', '22.11.0'])
    expect(runOn(version)).toMatchObject({ status: 1, stderr: expect.stringContaining('needs Node 20.19') });
  for (const version of ['20.19.0', '22.12.0', '24.0.0']) expect(runOn(version).status).toBe(0);
});

test('a checkout that asks for CRLF gets the same bytes, fixtures included', () => {
  const paths = ['.gitattributes', 'scripts/serve.js', 'src/main.ts', 'tests/fixtures/format-1/backup.json'];
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(path, 'utf8')]));
  files['tests/fixtures/windows.csv'] = 'a,b\r\n';
  const clone = newProfile();
  execFileSync('git', ['clone', '-q', '-c', 'core.autocrlf=true', repositoryOf(files), clone]);
  for (const [path, text] of Object.entries(files)) expect(readFileSync(join(clone, path), 'utf8'), path).toBe(text);
});
