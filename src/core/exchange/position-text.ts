// Reads positions as people type and paste them. A game calls `cleanPosition`, then `readTathamId` or else `readRows`
// and `evenRows`, and gives the tokens their meaning. Stored setups have strict parsers, which must not depend on this.
import type { Size } from '../cell';
import { err, ok, type Result } from '../result';
import { plainText } from './plain-text';
import { findSizeLine, fitsSize, type SizeLine, withoutComments } from './position-notes';

export const LONGEST_POSITION = 5000;
/** With more cells than this, some tile has two digits, so digits cannot have been run together. */
const MOST_SINGLE_DIGITS = 10;

const CHARACTER = /[^\s,;|]/gu;
const WORD = /[^\s,;|]+/gu;

type Rows = string[][];

/** How a game writes its cells. */
export interface Notation {
  /** Matches one character of the game's usual notation. It only tells rows from titles: others are read too. */
  readonly symbol: RegExp;
  /** The token for a cell that was left blank in a spreadsheet, a table or a drawing. */
  readonly blank: string;
  /** Cells are numbers, which may have several digits. Otherwise a cell is one character. */
  readonly hasNumbers?: boolean;
}

export interface TathamId extends Size {
  /** What follows the colon: the cells in reading order. */
  readonly cells: string;
}

const decodeAscii = (text: string): string =>
  text.replace(/%([0-7][\da-f])/gi, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));

/** Undoes what keyboards, chats and addresses do to text. Spaces at its edges stay, since they may be blank cells. */
export function cleanPosition(text: string): Result<string> {
  if (text.length > LONGEST_POSITION) return err('positionTooLong', { limit: LONGEST_POSITION });
  const typed = decodeAscii(/[?&]position=([^&\s]+)/.exec(text)?.[1].replaceAll('+', ' ') ?? text);
  // A Japanese keyboard gives a middle dot for a slash. Where something else parts the rows, it is a dot.
  const middleDot = /[/／\n\r]/.test(typed.trim()) ? '.' : '/';
  const clean = plainText(typed)
    .replaceAll('・', middleDot)
    .toLowerCase()
    .replace(/\r\n?|\\n|[\u0085\u2028\u2029]/g, '\n')
    .replace(/^```[a-z]*$|^>+ ?|\\(?=[#_.*|[\]-])|[\p{DI}"'`“”‘’]/gmu, '')
    .replaceAll('×', 'x')
    .replace(/[│┃║]/g, '|');
  return clean.trim() === '' ? err('emptyPosition') : ok(clean);
}

/** The cells of one row of single characters, however they were spaced. */
export const charactersOf = (row: string): string[] => row.match(CHARACTER) ?? [];

/** The cells of one row of numbers or words. */
export const wordsOf = (row: string): string[] => row.match(WORD) ?? [];

const hasCells = (text: string): boolean => wordsOf(text).length > 0;

/** A table's border, or the line under its heading. A row of dashes with no table around it may be empty cells. */
function isBorder(line: string, isTable: boolean, { symbol }: Notation): boolean {
  if (!/^[\s+|:=─-╿-]+$/.test(line)) return false;
  if (line.includes('+')) return !symbol.test('+') || (isTable && line.includes('-'));
  return /[=─-╿]/.test(line) || (isTable && /--|[:|]-[:|]/.test(line));
}

const foreignLetters = (text: string, { symbol }: Notation): string[] =>
  (text.match(/\p{L}/gu) ?? []).filter((letter) => !symbol.test(letter));

/** Drops "Try this:" or "Row 2:". A lone "Score: 1234" is left whole, so that it cannot pass for a row. */
function withoutLabels(lines: readonly string[], notation: Notation): string[] {
  const bare = lines.map((line) =>
    line.replace(/^\W*(\S+).*[:=]/, (label, word: string) => (foreignLetters(word, notation).length > 0 ? '' : label)),
  );
  const areAllLabelled = bare.every((line, y) => line !== lines[y]);
  return bare.map((line, y) => (areAllLabelled || !hasCells(line) || line.includes('/') ? line : lines[y]));
}

/** Drops the lines of prose above and below the board. A row with a slip in it stays, to be refused later. */
function withoutProse(lines: readonly string[], notation: Notation): string[] {
  const { symbol, hasNumbers } = notation;
  const cellsOf = hasNumbers ? wordsOf : charactersOf;
  const lettersOf = (line: string): string[] => foreignLetters(line, notation);
  const plain = lines.find((line) => /[\p{L}\d\p{So}]/u.test(line) && lettersOf(line).length === 0);
  const row = plain ?? lines[lines.length >> 1];
  const ownLetters = (line: string): Set<string> =>
    new Set(lettersOf(line).filter((letter) => lines.every((other) => other === line || !other.includes(letter))));
  const isProse = (line: string): boolean => {
    const letters = new Set(lettersOf(line).filter((letter) => !row.includes(letter)));
    // Where the cells are letters themselves, prose must also have a vowel, and a length of its own or be a title.
    const isTitle = line === lines[0] && ownLetters(line).size > 2;
    const isUnlikeARow = cellsOf(line).length !== cellsOf(row).length || isTitle;
    if (!plain) return letters.size > 2 && /[aeiou]/.test(line) && isUnlikeARow;
    const rest = wordsOf(line).filter((word) => lettersOf(word).length === 0);
    const isWord =
      letters.size > 2 || (letters.size === 2 && !Array.from(line).some((character) => symbol.test(character)));
    return isWord && cellsOf(rest.join(' ')).length < cellsOf(row).length;
  };
  const first = lines.findIndex((line) => !isProse(line));
  return lines.slice(first, lines.findLastIndex((line) => !isProse(line)) + 1);
}

/** The lines that hold cells. A program prints each row in brackets, wherever its lines break. */
function boardLines(text: string, notation: Notation): string[] {
  const lists = Array.from(text.matchAll(/[[({]([^[\](){}]*)[\])}]/g), ([, list]) => list.replace(/\s+/g, ' '));
  const isCell = (list: string): boolean => (notation.hasNumbers ? /^ ?\S{0,2} ?$/ : /^ ?\S? ?$/u).test(list);
  if (lists.length > 1 && !lists.every(isCell)) return lists.map((list) => list.trim());
  const unbracketed = text.replace(/\] *\[/g, '|').replace(/[[\](){}]/g, ' ');
  const written = unbracketed
    .split('\n')
    .filter((line) => hasCells(line) && !isBorder(line, text.includes('|'), notation));
  const lines = withoutLabels(written, notation).filter(hasCells);
  return lines.length > 1 ? withoutProse(lines, notation) : lines;
}

/** Cuts a position on one line at its strongest separator, if that leaves pieces of several cells each. */
function rowsInLine(line: string, isRow: (piece: string) => boolean): string[] {
  for (const separator of [';', '|', ',', '\t', / {2,}/, ' ']) {
    const pieces = line.split(separator).filter(hasCells);
    if (pieces.length > 1) return pieces.some(isRow) ? pieces.map((piece) => piece.trim()) : [line];
  }
  return [line];
}

/** Whether numbers were written as `413/725/086`. */
function areDigitsRunTogether(lines: readonly string[]): boolean {
  const words = lines.flatMap(wordsOf);
  const digits = words.join('');
  if (lines.length > 1 && words.length > lines.length) return false;
  if (digits.length > MOST_SINGLE_DIGITS) return words.every((word) => word.length > 2);
  return words.every((word) => word.length > 1) && !/0.*0.*0/.test(digits);
}

/** Spreadsheet or table cells, of which blank ones count. Blank columns at the sides are only margins. */
function delimitedRows(lines: readonly string[], blank: string): Rows | undefined {
  const delimiter = ['|', ';', ',', '\t'].find((character) =>
    lines.some((line) => line.split(character).filter(hasCells).length > 1),
  );
  if (!delimiter) return undefined;
  const rows = lines.map((line) => line.split(delimiter).flatMap((field) => (hasCells(field) ? wordsOf(field) : [''])));
  const left = Math.min(...rows.map((row) => row.findIndex(Boolean)));
  const right = Math.max(...rows.map((row) => row.findLastIndex(Boolean)));
  // Spreadsheets may write a whole number as 4.0.
  return rows.map((row) => row.slice(left, right + 1).map((cell) => cell.replace(/^(\d+)\.0+$/, '$1') || blank));
}

/** Uneven rows as they are drawn, with spaces for blank cells. Undefined unless the cells stand in columns. */
function drawnRows(lines: readonly string[], cell: RegExp, blank: string): Result<Rows> | undefined {
  const found = lines.map((line) => Array.from(line.matchAll(cell)));
  const ends = found.map((row) => row.map((match) => match.index + match[0].length));
  const pitch = Math.min(...ends.flatMap((row) => row.slice(1).map((end, x) => end - row[x])));
  const left = Math.min(...ends.flat());
  const columns = ends.map((row) => row.map((end) => (end - left) / pitch));
  const hasBlanks = columns.some((row) => row.at(-1) !== row.length - 1);
  if (!hasBlanks || !columns.flat().every(Number.isInteger)) return undefined;
  const width = Math.max(...columns.flat()) + 1;
  const isCentred = (row: readonly number[]): boolean => row[0] + row[row.length - 1] === width - 1;
  const [top, ...rest] = columns;
  // Chats trim a message, which moves only its first row.
  if (top[0] === 0 && !isCentred(top) && rest.every(isCentred) && rest.some((row) => row[0] > 0))
    return err('indentLost', { blank });
  return ok(found.map((row, y) => Array.from({ length: width }, (_, x) => row[columns[y].indexOf(x)]?.[0] ?? blank)));
}

/** Drops the row numbers from a board that was drawn with column letters above it. */
function withoutRowNumbers(rows: Rows, text: string): Rows {
  const letters = text.split('\n').find((line) => /^\W*a\W*b\W*c[\Wd-z]*$/.test(line));
  const isNumbered = rows.every(([first], y) => [y + 1, rows.length - y].includes(Number(first)));
  return isNumbered && letters?.match(/\w/g)?.length === rows[0].length - 1 ? rows.map((row) => row.slice(1)) : rows;
}

const areEven = (rows: Rows): boolean => rows.every((row) => row.length === rows[0].length);

/** Drops the mark that ends a sentence. Where a dot is also a cell, only one that makes its row too long goes. */
function withoutFullStop(lines: readonly string[], { symbol, hasNumbers }: Notation): string[] {
  const last = lines[lines.length - 1];
  const shorter = lines.with(-1, last.replace(/([^\s,;|])[.!?]\s*$/, '$1'));
  if (hasNumbers || !symbol.test(last.trim().slice(-1))) return shorter;
  const rows = shorter.length > 1 ? shorter : rowsInLine(shorter[0], (piece) => charactersOf(piece).length > 1);
  const isGrid = rows.length > 1 && areEven(rows.map(charactersOf));
  return isGrid ? shorter : [...lines];
}

function cutIntoRows(text: string, notation: Notation): Result<Rows> {
  const typed = boardLines(text, notation);
  const pieces = typed.flatMap((line) => line.split('/')).filter(hasCells);
  if (pieces.length === 0) return err('emptyPosition');
  const whole = withoutFullStop(pieces, notation);
  const isWide = notation.hasNumbers && !areDigitsRunTogether(whole);
  const cell = isWide ? WORD : CHARACTER;
  const cellsOf = (line: string): string[] => line.match(cell) ?? [];
  // Extra spaces between numbers only line them up.
  const isOneList = isWide && !/[,;|\t]/.test(whole[0]);
  const lines = whole.length > 1 || isOneList ? whole : rowsInLine(whole[0], (piece) => cellsOf(piece).length > 1);
  const delimited = delimitedRows(lines, notation.blank);
  const rows = delimited ?? lines.map(cellsOf);
  const isPlain = rows.flat().every((token) => notation.symbol.test(token));
  const isDrawing = !delimited && isPlain && !areEven(rows) && typed.length === lines.length;
  return (isDrawing ? drawnRows(lines, cell, notation.blank) : undefined) ?? ok(withoutRowNumbers(rows, text));
}

/** The board under what may be its size. Undefined if that line is better read as the board's first row. */
function rowsUnder(size: SizeLine, notation: Notation): Result<Rows> | undefined {
  const rows = cutIntoRows(size.rest, notation);
  if (!rows.ok) return undefined;
  const cells = rows.value.flat();
  const [first, second = first] = size.numbers;
  if (rows.value.length === 1 && first === second && cells.length === first * second) {
    return tathamRows({ width: first, height: first }, cells);
  }
  const width = Math.max(...rows.value.map((row) => row.length));
  const isFitting = fitsSize(size, rows.value);
  if (notation.hasNumbers) {
    // Tiles are all different, so a first row repeats no number.
    const repeats = first === second || size.numbers.some((number) => cells.includes(String(number)));
    return isFitting && repeats ? rows : undefined;
  }
  if (isFitting)
    return size.isUnlikeARow || size.numbers.length !== width ? rows : err('sizeOrRow', { size: size.text });
  const isWrong = size.isUnlikeARow && areEven(rows.value);
  return isWrong ? err('wrongSize', { size: size.text, width, height: rows.value.length }) : undefined;
}

/**
 * Cuts a cleaned position into rows of tokens, whatever parts its rows and cells. The rows may be uneven, as a
 * triangle's are, and a plain list of cells is one row.
 */
export function readRows(typed: string, notation: Notation): Result<Rows> {
  const text = withoutComments(typed);
  const size = findSizeLine(text);
  return (size && rowsUnder(size, notation)) ?? cutIntoRows(text, notation);
}

/** Refuses uneven rows, and names the first that differs from most. */
export function evenRows(rows: Rows): Result<Rows> {
  const lengths = rows.map((row) => row.length);
  const countOf = (length: number): number => lengths.filter((other) => other === length).length;
  const expected = lengths.reduce((best, length) => (countOf(length) > countOf(best) ? length : best));
  const odd = lengths.findIndex((length) => length !== expected);
  if (odd < 0) return ok(rows);
  return err('unevenRows', { row: odd + 1, cells: lengths[odd], other: lengths.indexOf(expected) + 1, expected });
}

/** Finds one of Simon Tatham's game IDs in a cleaned position: alone, in an address or in a sentence. */
export function readTathamId(typed: string): Result<TathamId> | undefined {
  const text = withoutComments(typed);
  const match =
    /^\s*(\d{1,4})\s*x\s*(\d{1,4})[a-z\d]*\s*([:#])(.*)$/s.exec(text) ??
    /\b(\d{1,4})x(\d{1,4})[a-z\d]*([:#])(\w.*)$/s.exec(text);
  if (!match) return undefined;
  if (match[3] === '#') return err('tathamSeed');
  // The only letters in an ID are the o, p and h of Pegs, so a word with others begins what was written after it.
  const cells = match[4].replace(/\s[oph]*[a-gi-nq-z][a-z].*$/s, '').replace(/[\s.!?)>\]]+$/, '');
  return ok({ width: Number(match[1]), height: Number(match[2]), cells });
}

/** Cuts a game ID's cells into rows, and refuses too many or too few. */
export function tathamRows({ width, height }: Size, cells: readonly string[]): Result<Rows> {
  if (cells.length === 0 || cells.length !== width * height) {
    return err('wrongIdLength', { width, height, needed: width * height, cells: cells.length });
  }
  return ok(Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width)));
}
