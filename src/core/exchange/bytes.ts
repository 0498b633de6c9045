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

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? 'utf-16be' : 'utf-8';
}

/**
 * A file's text. Released backups open as UTF-8, UTF-16 or Windows "ANSI", with or without a byte-order mark, and must
 * go on doing so. `TextDecoder` has to be told which, and the detection libraries each misread one of these.
 */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes);
  const isUtf8 = encoding !== 'utf-8' || !text.includes('\uFFFD') || /[^\0-\x7f\uFFFD]/.test(text);
  return isUtf8 ? text : new TextDecoder('windows-1252').decode(bytes);
}
