// Installs the locked packages when any is missing or out of date. It prints to stderr, since `solve` owns stdout.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { dependencies, devDependencies } = read('package.json');

function isInstalled([name, version]) {
  const path = `node_modules/${name}/package.json`;
  return existsSync(path) && read(path).version === version;
}

if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error('Installing packages…');
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--no-dry-run'];
  const run = spawnSync('npm', ['ci', ...flags], { stdio: ['ignore', 2, 2], shell: process.platform === 'win32' });
  process.exitCode = run.status ?? 1;
}
