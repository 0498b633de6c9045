import type { Result } from '../result';
import { err, ok } from '../result';

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (const byte of bytes) binary += String.fromCharCode(byte);
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> | undefined {
  try {
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    return undefined;
  }
}

/** A file's text. The app writes only UTF-8, and anything else is refused, so that no name is garbled. */
export function decodeText(bytes: Uint8Array): Result<string> {
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    // UTF-16 passes for UTF-8 while it is plain ASCII, with a zero beside each character.
    return text.includes('\0') ? err('notUtf8') : ok(text);
  } catch {
    return err('notUtf8');
  }
}
