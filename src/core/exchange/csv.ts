/** A spreadsheet runs a cell that begins like a formula; an apostrophe makes it text. */
export const asText = (text: string): string => (/^[\s]*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text);

const quote = (cell: string): string => (/[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/** RFC 4180, with the byte-order mark that Excel needs to read it as UTF-8. */
export const formatCsv = (rows: readonly (readonly (string | number)[])[]): string =>
  `\uFEFF${rows.map((row) => `${row.map((cell) => quote(String(cell))).join(',')}\r\n`).join('')}`;
