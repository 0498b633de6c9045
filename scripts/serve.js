#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import sirv from 'sirv';

const USAGE = 'Usage: window-seat [--port N] [--host H]';
const site = fileURLToPath(new URL('../dist', import.meta.url));

function fail(cause) {
  console.error(`window-seat: ${cause}`);
  process.exit(1);
}

function readFlags() {
  const options = {
    port: { type: 'string', default: '4173' },
    host: { type: 'string', default: '127.0.0.1' },
    help: { type: 'boolean', short: 'h' },
  };
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return fail(`${error.message.split(/\.\s/)[0]}. ${USAGE}`);
  }
}

const { port, host, help } = readFlags();
if (help) {
  console.log(USAGE);
  process.exit(0);
}
if (!/^\d+$/.test(port) || Number(port) > 65535) fail(`--port takes a number from 0 to 65535, not "${port}".`);
if (host === '') fail('--host takes a name or an address, such as 127.0.0.1.');
if (!existsSync(site)) fail('the site is not built. Run "npm run build" first.');

// Only hashed files may be cached for good: a stale service worker or page would hold an update back.
const setHeaders = (response, path) =>
  response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');

// `dev` looks files up on each request, so a rebuild under a running server is served whole.
const server = createServer(sirv(site, { dev: true, etag: true, setHeaders }));
server.on('error', ({ code, message }) =>
  fail(
    code === 'EADDRINUSE'
      ? `port ${port} is already in use. Choose another with --port.`
      : `cannot listen on ${host}:${port} (${message}).`,
  ),
);
server.listen(Number(port), host, () => {
  const name = host.includes(':') ? `[${host}]` : host;
  console.log(`Window Seat is at http://${name}:${server.address().port}/`);
});
