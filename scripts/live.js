// node scripts/live.js [PLAYWRIGHT ARGUMENTS]: runs the tests of two joined phones.
// WebRTC uses every interface that it finds, so they run in a network namespace that has none of the machine's.
import { spawnSync } from 'node:child_process';
import { readlinkSync } from 'node:fs';

const unshare = [...(process.getuid?.() === 0 ? [] : ['--map-root-user']), '--net'];

if (spawnSync('unshare', [...unshare, 'true']).status !== 0) {
  console.error('These tests need Linux, and leave to make network namespaces with "unshare --net".');
  process.exit(1);
}

const tests = ['npx', 'playwright', 'test', '-c', 'tests/e2e', '--project', 'live', '--workers', '1'];
const env = { ...process.env, OUTER_NETWORK: readlinkSync('/proc/self/ns/net') };
const { status } = spawnSync('unshare', [...unshare, ...tests, ...process.argv.slice(2)], { stdio: 'inherit', env });
process.exit(status ?? 1);
