// How one phone is reached. Only these fields travel, and the session description is written afresh from them, so a code
// can ask for nothing but a data channel on the local network.
import * as v from 'valibot';

const MOST_ADDRESSES = 12;

const Secret = v.pipe(v.string(), v.regex(/^[\w+/]{4,256}$/));
const Host = v.pipe(v.string(), v.regex(/^[\da-z.:-]{3,64}$/i));
const Port = v.pipe(v.number(), v.integer(), v.minValue(1024), v.maxValue(65_535));

export const Endpoint = v.object({
  user: Secret,
  password: Secret,
  /** Of its certificate. No other phone can finish the handshake. */
  fingerprint: v.pipe(v.string(), v.regex(/^[\dA-F]{64}$/i)),
  addresses: v.pipe(v.array(v.tuple([Host, Port])), v.maxLength(MOST_ADDRESSES)),
});
export type Endpoint = v.InferOutput<typeof Endpoint>;

export function endpointOf(description: string): Endpoint {
  const field = (name: string): string => new RegExp(`^a=${name}(\\S+)`, 'm').exec(description)?.[1] ?? '';
  const candidates = [...description.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim)];
  return {
    user: field('ice-ufrag:'),
    password: field('ice-pwd:'),
    fingerprint: field('fingerprint:sha-256 ').replaceAll(':', ''),
    addresses: candidates.slice(0, MOST_ADDRESSES).map(([, host, port]) => [host, Number(port)]),
  };
}

export function descriptionOf({ user, password, fingerprint }: Endpoint, type: 'offer' | 'answer'): string {
  const lines = [
    'v=0',
    'o=- 1 1 IN IP4 0.0.0.0',
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    'a=mid:0',
    `a=ice-ufrag:${user}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${fingerprint.replace(/..(?!$)/g, '$&:')}`,
    `a=setup:${type === 'offer' ? 'actpass' : 'active'}`,
    'a=sctp-port:5000',
  ];
  return `${lines.join('\r\n')}\r\n`;
}

const IPV4 = /^(?:(?:0|[1-9]\d{0,2})\.){3}(?:0|[1-9]\d{0,2})$/;
const PRIVATE_IPV4 = /^(?:10|192\.168|172\.(?:1[6-9]|2\d|3[01]))\./;
const PRIVATE_IPV6 = /^(?:f[cd][\da-f]{2}|fe80):[\da-f:]+$/i;
/** What a browser gives in place of an address while it may not use the camera. */
const HIDDEN = /^[\da-f-]+\.local$/i;

/** The first 24 bits of an IPv4 address, or the first 64 of an IPv6 one. */
const networkOf = (host: string): string | undefined =>
  (IPV4.test(host) ? /^.*\./ : /^(?:[\da-f]{1,4}:){4}(?=[\da-f:]+$)/i).exec(host)?.[0];

function isNearby(host: string, own: Endpoint): boolean {
  if (HIDDEN.test(host) || PRIVATE_IPV6.test(host) || (IPV4.test(host) && PRIVATE_IPV4.test(host))) return true;
  const network = networkOf(host);
  return network !== undefined && own.addresses.some(([ours]) => networkOf(ours) === network);
}

const HOST_PRIORITY = 2_122_260_223;

/** Only addresses on the local network are tried, so that a code from afar cannot learn where this phone is. */
export const candidatesOf = ({ addresses }: Endpoint, own: Endpoint): string[] =>
  addresses
    .filter(([host]) => isNearby(host, own))
    .map(([host, port], index) => `candidate:${index} 1 udp ${HOST_PRIORITY - 256 * index} ${host} ${port} typ host`);
