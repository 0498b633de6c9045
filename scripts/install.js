// Installs the locked packages when any is missing or out of date. It prints to stderr, since `solve` owns stdout.
import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { name, dependencies, devDependencies } = read('package.json');
const isWindows = process.platform === 'win32';

// npm only warns about `engines`, and Vite then fails with an error that does not name the cause.
const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major > 22 || minor >= { 20: 19, 22: 12 }[major])) {
  console.error(`Window Seat needs Node 20.19, or 22.12 or later. This is Node ${process.versions.node}.`);
  process.exit(1);
}

/**
 * To install globally from git, npm prepares a temporary clone with a second install, which inherits `--global` and so
 * puts a link to the clone where the package belongs. The package would be unpacked through it, and deleted with the
 * clone. `bundleDependencies` makes npm wait for this before it unpacks anything else there.
 */
function undoLinkToClone() {
  const { _PACOTE_NO_PREPARE_: isGitInstall, npm_config_global_prefix: prefix } = process.env;
  if (!isGitInstall || !prefix) return;
  const target = join(prefix, isWindows ? '' : 'lib', 'node_modules', name);
  if (!existsSync(target) || !lstatSync(target).isSymbolicLink() || realpathSync(target) !== realpathSync('.')) return;
  unlinkSync(target);
  mkdirSync(target);
}

function isInstalled([dependency, version]) {
  const path = `node_modules/${dependency}/package.json`;
  return existsSync(path) && read(path).version === version;
}

undoLinkToClone();
if (!Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.error('Installing packages…');
  const flags = ['--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--no-dry-run'];
  const here = ['--no-global', '--location=project'];
  const run = spawnSync('npm', ['ci', ...here, ...flags], { stdio: ['ignore', 2, 2], shell: isWindows });
  process.exitCode = run.status ?? 1;
}
