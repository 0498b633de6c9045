import { expect, test } from 'vitest';
import { findInvitation } from '../../src/app/two/joining';
import { candidatesOf, descriptionOf, endpointOf } from '../../src/core/exchange/endpoint';
import { formatInvitation, parseInvitation } from '../../src/core/exchange/invitation';
import { parseLink } from '../../src/core/exchange/link';

const endpointAt = (...hosts) => ({
  user: 'user',
  password: 'pass+word/pass+word/pass',
  fingerprint: '0A'.repeat(32),
  addresses: hosts.map((host) => [host, 50_000]),
});
const invitation = {
  id: 'abc',
  isReply: false,
  play: { game: 'pegs', digits: '123456' },
  endpoint: endpointAt('10.0.0.2'),
};
const code = formatInvitation(invitation);
const causeOf = (result) => result.cause?.code;

test('a code is found as it is really pasted', () => {
  const link = `https://x.test/#/shared/${code}`;
  const pasted = [code, link, `Join me: ${link}.`, `> ${link.replace(/.{60}/g, '$&\r\n> ')}`, `\ufeff ${code}\n`];
  expect(pasted.map((text) => findInvitation(text).value)).toEqual(pasted.map(() => invitation));
  const faulty = ['', '204817', link.slice(0, -9), link.replace(/.(.{20})$/, '_$1')];
  expect(faulty.map((text) => causeOf(findInvitation(text)))).toEqual([
    'notAnInvitation',
    'notAnInvitation',
    'linkCutOff',
    'linkAltered',
  ]);
});

test('different versions say which phone should update', () => {
  const causes = [0, 2].map((protocol) => causeOf(parseInvitation(formatInvitation(invitation, protocol))));
  expect([...causes, causeOf(parseLink(code))]).toEqual(['updateOtherPhone', 'updateThisPhone', 'newerLink']);
});

test('a description is written from its fields, and a code can add no line to it', () => {
  const { endpoint } = invitation;
  const candidates = candidatesOf(endpoint, endpoint).map((candidate) => `a=${candidate}\r\n`);
  expect(endpointOf(descriptionOf(endpoint, 'offer') + candidates.join(''))).toEqual(endpoint);
  const forged = { ...invitation, endpoint: { ...endpoint, user: 'user\r\nm=audio 9' } };
  expect(causeOf(parseInvitation(formatInvitation(forged)))).toBe('wrongField');
});

test('only addresses on the local network are tried', () => {
  const own = endpointAt('192.0.2.1', '2001:db8:1:2::5');
  const near = ['192.168.43.1', '172.20.10.2', '10.1.2.3', 'fd00::1', '1f-2e.local', '192.0.2.9', '2001:db8:1:2::9'];
  const far = ['203.0.113.5', '172.32.0.1', '127.0.0.1', '::1', 'x.test', '10.x.test', '2001:db8:1:3::9', '010.0.0.1'];
  const tried = candidatesOf(endpointAt(...near, ...far), own).map((candidate) => candidate.split(' ')[4]);
  expect(tried).toEqual(near);
});
