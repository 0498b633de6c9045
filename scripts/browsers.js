// node scripts/browsers.js NAME...: makes sure that the named browsers are there, installing any that is not.
import { spawnSync } from 'node:child_process';
import { BROWSERS, findBrowser, onPath } from './find-browser.js';

function run(command, ...words) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, words, { stdio: ['ignore', 'inherit', 'inherit'], env, shell: process.platform === 'win32' });
}

function install(name) {
  const { packages } = BROWSERS[name];
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    console.log(`No ${name} found: installing Debian's (${packages.join(', ')}).`);
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', ...packages);
  } else if (name === 'chromium') {
    console.log("No chromium found: installing Playwright's.");
    run('npx', 'playwright', 'install', 'chromium');
  }
}

for (const name of process.argv.slice(2)) {
  if (!findBrowser(name)) install(name);
  const path = findBrowser(name);
  if (!path) {
    const { packages, variable } = BROWSERS[name];
    console.error(`No ${name} to test with. Install it (on Debian: ${packages.join(' ')}), or name it in ${variable}.`);
    process.exit(1);
  }
  console.log(`Testing with ${path}`);
}
