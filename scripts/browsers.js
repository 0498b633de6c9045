// node scripts/browsers.js NAME...: makes sure that the named browsers are there, installing any that is not.
import { spawnSync } from 'node:child_process';
import { BROWSERS, findBrowser, onPath } from './find-browser.js';

function run(command, ...words) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, words, { stdio: ['ignore', 'inherit', 'inherit'], env, shell: process.platform === 'win32' });
}

const hasApt = process.getuid?.() === 0 && onPath('apt-get');

function installPackages(packages) {
  console.log(`Installing Debian's ${packages.join(', ')}.`);
  run('apt-get', 'update', '-qq');
  run('apt-get', 'install', '-y', '-qq', ...packages);
}

function install(name) {
  const { packages } = BROWSERS[name];
  if (hasApt) installPackages(packages);
  else if (name === 'chromium') {
    console.log("No chromium found: installing Playwright's.");
    run('npx', 'playwright', 'install', 'chromium');
  }
}

/** Layout is tested in Android's face, and in scripts that a new machine may have no font for. */
const FONTS = { Roboto: 'fonts-roboto-unhinted', ':lang=ja': 'fonts-droid-fallback', ':lang=hi': 'fonts-lohit-deva' };

function installFonts() {
  const isMissing = (pattern) => spawnSync('fc-list', [pattern], { encoding: 'utf8' }).stdout === '';
  const packages = Object.entries(FONTS).flatMap(([pattern, name]) => (isMissing(pattern) ? name : []));
  if (packages.length === 0) return;
  if (hasApt) installPackages(packages);
  else console.log(`Text may measure differently here, without these fonts: ${packages.join(', ')}.`);
}

for (const name of process.argv.slice(2)) {
  const { packages, variable, fallback } = BROWSERS[name];
  if (!findBrowser(name)) install(name);
  const path = findBrowser(name) ?? (fallback && findBrowser(fallback));
  if (!path) {
    console.error(`No ${name} to test with. Install it (on Debian: ${packages.join(' ')}), or name it in ${variable}.`);
    process.exit(1);
  }
  console.log(`Testing with ${path}`);
}
installFonts();
