import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { fromBase64, toBase64 } from './bytes';
import { hashText } from '../random';
import { ok, type Result, err } from '../result';

const VERSION = 1;
/** A code that joins two phones. An app from before those takes it for a newer link, and says to update. */
export const INVITATION_VERSION = 2;
export const LONGEST_CODE = 600_000;
const LARGEST_UNPACKED = 3_000_000;
/** Deflate expands by about a thousand at most, so a piece this size cannot overshoot the limit by much. */
const PIECE = 512;

const LENGTH_DIGITS = 4;
const CHECK_DIGITS = 6;
const HEAD = 1 + LENGTH_DIGITS + CHECK_DIGITS;

const fixed = (value: number, digits: number): string => value.toString(36).padStart(digits, '0').slice(-digits);

/** Text as a link's code: a version, the length of the rest, its checksum, then the text deflated, in base64url. */
export function pack(text: string, version = VERSION): string {
  const body = toBase64(deflateSync(strToU8(text), { level: 9 }))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return `${version}${fixed(body.length, LENGTH_DIGITS)}${fixed(hashText(body), CHECK_DIGITS)}${body}`;
}

/** How long a code says that it is. */
const statedLength = (code: string): number => HEAD + Number.parseInt(code.slice(1, 1 + LENGTH_DIGITS), 36);

const ALTERED = err('linkAltered');

function inflate(bytes: Uint8Array): Result<string> {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((piece) => {
    pieces.push(piece);
    size += piece.length;
  });
  for (let start = 0; start < bytes.length; start += PIECE) {
    inflater.push(bytes.subarray(start, start + PIECE), start + PIECE >= bytes.length);
    if (size > LARGEST_UNPACKED) return err('linkTooLarge', { limit: LARGEST_UNPACKED / 1e6 });
  }
  const whole = new Uint8Array(size);
  for (const piece of pieces.reverse()) whole.set(piece, (size -= piece.length));
  return ok(strFromU8(whole));
}

export function unpack(code: string, newest = VERSION): Result<string> {
  if (code.length > LONGEST_CODE) return err('linkTooLong', { limit: LONGEST_CODE });
  if (code !== '' && !/^[1-9]/.test(code)) return err('notALink');
  if (Number(code[0]) > newest) return err('newerLink');
  if (code.length < HEAD || code.length < statedLength(code)) return err('linkCutOff');
  // Whatever follows the stated length is a chat's punctuation.
  const body = code.slice(HEAD, statedLength(code));
  const bytes = fromBase64(body.replaceAll('-', '+').replaceAll('_', '/'));
  if (!bytes || code.slice(1, HEAD) !== fixed(body.length, LENGTH_DIGITS) + fixed(hashText(body), CHECK_DIGITS))
    return ALTERED;
  try {
    return inflate(bytes);
  } catch {
    return ALTERED;
  }
}

/** What a mail program or a chat may put inside a link: wraps, quoting, Markdown's escapes and invisible marks. */
const INSERTED = /[\s>\\]|\p{Cf}|%5C|%20/gu;
const MOST_TRIED = 10;

/** Finds a code in whatever was pasted: a bare code, a link, or a whole message with a shortened preview of it. */
export function findCode(text: string): string | undefined {
  const addresses = [...text.matchAll(/(?:#|%23)(?:\\?\/|%2F)shared(?:\\?\/|%2F)/gi)].slice(0, MOST_TRIED);
  const starts = addresses.map((address) => text.slice(address.index + address[0].length));
  if (/^\s*\d[\da-z]{10}[\w\\-]{20}/.test(text)) starts.push(text.trimStart());
  const codeIn = (start: string): string => /^[\w-]*/.exec(start)?.[0] ?? '';
  const joined = starts.map((start) => codeIn(start.replace(INSERTED, '')));
  const sound = joined
    .map((code) => code.slice(0, statedLength(code) || undefined))
    .find((code) => unpack(code, INVITATION_VERSION).ok);
  // If no code is sound, the longest is returned, so that parsing it can say what is wrong.
  return sound ?? starts.map(codeIn).sort((a, b) => b.length - a.length)[0];
}
