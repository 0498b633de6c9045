// A code too long for one QR code is shown in several. Each is also a working link, for a phone's own camera.
import { hashText } from '../random';

/** What one phone's camera reads from another's screen. */
export const LONGEST_IN_QR = 900;
/** A code that is on show for only a moment has to be easier to read. */
const LONGEST_PART = 400;
/** That many take about 45 seconds to scan. */
const MOST_PARTS = 99;
const HEAD_LENGTH = '?part=00.00.0000000.'.length;
const PART = /\?part=(\d{1,2})\.(\d{1,2})\.(\w{1,7})\.([\w-]+)$/;

/** `link` followed by each part of `code`. Undefined if that would take too many. */
export function formatParts(link: string, code: string): string[] | undefined {
  const room = Math.min(LONGEST_PART, LONGEST_IN_QR - link.length - HEAD_LENGTH);
  const count = Math.ceil(code.length / room);
  if (room <= 0 || count > MOST_PARTS) return undefined;
  const size = Math.ceil(code.length / count);
  const id = hashText(code).toString(36);
  return Array.from(
    { length: count },
    (_, index) => `${link}?part=${index}.${count}.${id}.${code.slice(index * size, (index + 1) * size)}`,
  );
}

/** Gathers parts in any order. A part of another code begins again. */
export class PartCollector {
  #id = '';
  #parts: (string | undefined)[] = [];

  /** The whole text once it is known, which is at once for a text that is no part. Until then, the fraction seen. */
  add(text: string): string | number {
    const [, index, count, id, part] = PART.exec(text) ?? [];
    if (!part || Number(index) >= Number(count)) return text;
    if (this.#id !== `${id} ${count}`)
      [this.#id, this.#parts] = [`${id} ${count}`, Array.from({ length: Number(count) })];
    this.#parts[Number(index)] = part;
    const seen = this.#parts.filter(Boolean);
    return seen.length < this.#parts.length ? seen.length / this.#parts.length : seen.join('');
  }
}
