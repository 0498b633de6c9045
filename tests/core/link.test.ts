import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findCode, pack, unpack } from '../../src/core/exchange/link-code';
import { formatShare, parseShare } from '../../src/core/exchange/link';
import { verified } from '../support/links';
import { counter, openCounter, playOn, envOn } from '../support/counter';
import { payloadOf } from '../support/games';
import { causeOf } from '../support/words';

const payload = (setup = '20') => ({
  ...payloadOf('counter', counter, playOn(openCounter(envOn('a'), { setup }), '9939').play),
  name: '<i>Zoë</i>, 李',
});
const code = formatShare(counter, payload());
const fields = JSON.parse(unpack(code).value);

function open(text) {
  const read = parseShare(text);
  return read.ok ? verified(counter, read.value) : read;
}

test('a link shows the result that its moves replay to, and keeps the name as text', () => {
  expect(open(code).value.sender).toMatchObject({
    name: '<i>Zoë</i>, 李',
    outcome: 'won',
    score: '21',
    moves: 3,
    verified: true,
  });
});

test('timing travels only where it matters', () => {
  const timed = payload('20 1500');
  expect(fields[9]).toBe('9 9 3');
  expect(parseShare(formatShare(counter, timed)).value.history).toEqual(timed.history);
});

test('a claimed result is marked as unverified', () => {
  const claim = { outcome: 'won', score: '99', moves: 5 };
  expect(open(formatShare(counter, { ...payload(), claim })).value.sender).toMatchObject({ ...claim, verified: false });
});

describe('a bad link names its cause', () => {
  test('cut off anywhere', () => {
    for (let length = 0; length < code.length; length++)
      expect(causeOf(open(code.slice(0, length)))).toMatch(/cut off/);
  });

  test('altered anywhere after its length', () => {
    for (let at = 5; at < code.length; at++) {
      expect(causeOf(open(code.slice(0, at) + (code[at] === 'a' ? 'b' : 'a') + code.slice(at + 1)))).toMatch(/altered/);
    }
  });

  test.each([
    ['from a newer version', `2${code.slice(1)}`, /newer version/],
    ['under newer rules', pack(JSON.stringify(fields.with(1, 2))), /newer version/],
    ['with an illegal move', pack(JSON.stringify(fields.with(9, '9 x'))), /Move 2, “x”, is illegal/],
    ['that unpacks to something huge', pack('0'.repeat(20_000_000)), /unpacks to over 3 MB/],
    ['that is too long', '1'.repeat(600_001), /limit is 600,000/],
    ['that is something else', 'hello-there', /not a Window Seat link/],
  ])('%s', (_, bad, cause) => expect(causeOf(open(bad))).toMatch(cause));

  test('with anything at all in any field', () => {
    fc.assert(
      fc.property(fc.nat(10), fc.jsonValue(), (index, value) => {
        const read = open(pack(JSON.stringify([...fields, null].with(index, value).slice(0, Math.max(10, index + 1)))));
        expect(read.ok ? read.value.sender.score : causeOf(read)).toMatch(/^\d+$|\.$/);
      }),
      { numRuns: 1000 },
    );
  });
});

test.each([
  ['bare', ` ${code}\n`],
  ['in a chat', `[12:01] Ann: beat this! (https://x.test/a/?ref=1#/shared/${code}). See you\nat six`],
  ['under a shortened preview', `x.test/#/shared/${code.slice(0, 12)}…\nhttps://x.test/#/shared/${code}`],
  ['with a wrap turned to a space', `https://x.test/#/shared/${code.slice(0, 30)} ${code.slice(30)} ok`],
  ['with Markdown’s escapes', `https://x.test/\\#/shared/${code.slice(0, 20)}\\${code.slice(20)}`],
  ['in italics', `_https://x.test/#/shared/${code}_`],
  ['wrapped and quoted by mail', `> https://x.test/#/shared/${code.slice(0, 30)}\r\n> ${code.slice(30)}\r\n> Bye`],
  ['escaped by a redirect', `https://r.test/?u=https%3A%2F%2Fx.test%2F%23%2Fshared%2F${code}&h=1`],
])('a pasted link is found %s', (_, message) => expect(findCode(message)).toBe(code));

test('a message with no link has no code', () => expect(findCode('see you at 6')).toBeUndefined());

test.each(['\n', ' \r\n', '  \n', '\t\n> ', '\u00a0\n\n'])('a link wrapped at %j is joined up', (wrap) => {
  expect(findCode(`See #/shared/${code.slice(0, 40)}${wrap}${code.slice(40)} now`)).toBe(code);
});
