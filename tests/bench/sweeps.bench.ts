import { spawnSync } from 'node:child_process';

const RUNS = {
  'Unit tests, on all their cases': ['vitest', 'run'],
  'Browser tests tagged @sweep': ['playwright', 'test', '-c', 'tests/e2e', '--project', 'sweeps'],
};

export function run(report) {
  const options = { stdio: 'inherit', env: { ...process.env, SWEEP: '1' }, shell: process.platform === 'win32' };
  for (const [name, command] of Object.entries(RUNS)) {
    const hasPassed = spawnSync('npx', command, options).status === 0;
    report(name, hasPassed ? 'pass' : 'fail', hasPassed);
  }
}
