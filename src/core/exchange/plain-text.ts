const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in order, in runs of ten, so a digit's value is its distance from its run's start. */
function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** Text with the digits and punctuation of any keyboard as ASCII's. */
export const plainText = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/(?![0-9])\p{Nd}/gu, plainDigit)
    .replace(/[\p{Pd}−ー]/gu, '-')
    .replace(/[、،]/g, ',')
    .replace(/؛/g, ';')
    .replace(/[。।]/g, '.')
    .replace(/[⁄∕]/g, '/');
