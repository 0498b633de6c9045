// npm run -s solve -- GAME [--ms N]: one position a line in, one line of JSON out.
import { createInterface } from 'node:readline';
import { Transform } from 'node:stream';
import { parseArgs } from 'node:util';
import { importBundled } from './bundle.js';

const TOGETHER_MS = 10;

function fail(cause) {
  console.error(`solve: ${cause} Usage: npm run -s solve -- GAME [--ms N]`);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({ allowPositionals: true, options: { ms: { type: 'string', default: '1000' } } });
  } catch (error) {
    return fail(`${error.message.split(/\.\s/)[0]}.`);
  }
}

/** PowerShell and Notepad write UTF-16, which begins with a byte-order mark. */
function decoded(input) {
  let decoder;
  const transform = (bytes, _encoding, done) => {
    decoder ??= new TextDecoder({ 255: 'utf-16le', 254: 'utf-16be' }[bytes[0]] ?? 'utf-8');
    done(null, decoder.decode(bytes, { stream: true }));
  };
  return input.pipe(new Transform({ transform }));
}

const { values, positionals } = readArguments();
const ms = Number(values.ms);
if (positionals.length !== 1) fail('Name one game.');
if (!Number.isFinite(ms) || ms <= 0) fail(`--ms takes a number above 0, not "${values.ms}".`);

const { lineSolver } = await importBundled('src/cli/solve-lines.ts');
const solve = await lineSolver(positionals[0].toLowerCase(), ms);
if (!solve) fail(`"${positionals[0]}" is not a game with positions to solve.`);

// A reader such as `head` may leave early.
process.stdout.on('error', () => process.exit(0));
// Lines that arrive together are read together, since they may be one board. One that is typed is answered at once.
const waiting = [];
const answer = () => {
  for (const line of solve(waiting.splice(0))) console.log(line);
};
createInterface({ input: decoded(process.stdin), crlfDelay: Infinity }).on('line', (line) => {
  if (waiting.push(line) === 1) setTimeout(answer, TOGETHER_MS);
});
