// What files of positions put around a board: comments, and a line that gives its size.

const COMMENT = /(^|\s)(#+|\/\/|%|;)(\s*)(\p{L}.*|\d.*\p{L}.*)$/u;
/** Two letters in a row, or one of a script without spaces. A Pegs row has none but x and o. */
const WORD = /[a-np-wyz][a-z]|[a-z][a-np-wyz]|[^\P{L}a-z]/u;

function withoutComment(line: string): string {
  const match = COMMENT.exec(line);
  if (!match) return line;
  const [, , opener, gap, words] = match;
  const before = line.slice(0, match.index);
  // Between rows of letters, any of these marks may be a cell or a separator.
  const standsApart =
    opener === ';' ? before === '' && gap !== '' : gap !== '' || opener === '//' || /^[\d\s,]+$/.test(before);
  return standsApart && WORD.test(words) ? before : line;
}

export const withoutComments = (text: string): string => text.split('\n').map(withoutComment).join('\n');

/** `3`, `4x3`, or `4 5 3` for rows, columns and colours. */
export interface SizeLine {
  readonly text: string;
  readonly numbers: readonly number[];
  /** What follows it. */
  readonly rest: string;
  /** It is written in a way that the rows under it are not. */
  readonly isUnlikeARow: boolean;
}

const NUMBERS = /^[\s,;]*[1-9]\d?(?:(?:\s*[x*]\s*|[\s,;]+)[1-9]\d?){0,2}[\s,;]*$/;
const SEPARATED = /[^\s,;][\s,;]+[^\s,;]/;

/** The first line that is no title, if it could be a size. Two lines of one number each are taken together. */
export function findSizeLine(text: string): SizeLine | undefined {
  const lines = text.split('\n').filter((line) => /[^\s,;]/.test(line));
  const start = lines.findIndex((line) => !WORD.test(line));
  if (start < 0 || !NUMBERS.test(lines[start])) return undefined;
  const isAlone = (line: string | undefined): boolean => /^\s*[1-9]\d?\s*$/.test(line ?? '');
  const isOnTwoLines = isAlone(lines[start]) && isAlone(lines[start + 1]) && lines[start + 2]?.trim().length > 2;
  const end = start + (isOnTwoLines ? 2 : 1);
  const size = lines
    .slice(start, end)
    .join(' ')
    .replace(/^\D+|\D+$/g, '');
  const rows = lines.slice(end);
  return {
    text: size,
    numbers: size.split(/\D+/).map(Number),
    rest: rows.join('\n'),
    isUnlikeARow: /\d[x*]\d|\d\s*\*/.test(size) || (SEPARATED.test(size) && !rows.some((row) => SEPARATED.test(row))),
  };
}

/** Either number may be the width. One alone is the side of a square or a triangle. */
export function fitsSize(
  { numbers: [first, second = first] }: SizeLine,
  rows: readonly (readonly string[])[],
): boolean {
  const height = rows.length;
  const width = Math.max(...rows.map((row) => row.length));
  return height > 1 && ((first === height && second === width) || (first === width && second === height));
}
