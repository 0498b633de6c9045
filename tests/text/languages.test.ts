import { afterEach, expect, test } from 'vitest';
import { parseDay } from '../../src/core/calendar';
import { streak } from '../../src/locales/home';
import { firstWeekday, formatDateName } from '../../src/text/calendar';
import { formatCount, formatDate, formatList, formatScore, formatTime } from '../../src/text/format';
import { languageFor } from '../../src/text/languages';
import { setLocale } from '../../src/text/locale';

afterEach(() => setLocale('en-GB'));

test.each([
  ['auto', ['es-MX', 'en'], 'es', 'es-MX'],
  ['auto', ['de-AT'], 'de', 'de-AT'],
  ['auto', ['pt'], 'pt-BR', 'pt'],
  ['auto', ['zh-CN'], 'zh-Hans', 'zh-CN'],
  ['auto', ['nl-BE', 'fr-BE', 'en'], 'fr', 'fr-BE'],
  ['auto', ['ko-KR'], 'en', 'en-GB'],
  ['auto', ['en-US@posix'], 'en', 'en-US'],
  ['auto', [], 'en', 'en-GB'],
  ['ja', ['de-CH'], 'ja', 'ja'],
  ['de', ['en-US', 'de-CH'], 'de', 'de-CH'],
])('choosing %s on a device with %j gives %s, as written in %s', (chosen, device, tag, locale) => {
  expect(languageFor(chosen, device)).toEqual({ tag, locale });
});

const day = parseDay('2026-09-05');

test.each([
  ['en-US', '1,234,567 · 1.235 × 10¹² · 1:23.45 · Sep 5, 2026 · 1, 2, and 3', 6],
  ['de-DE', '1.234.567 · 1,235 × 10¹² · 1:23,45 · 5. Sept. 2026 · 1, 2 und 3', 0],
  ['hi-IN', '12,34,567 · 1.235 × 10¹² · 1:23.45 · 5 सित॰ 2026 · 1, 2, और 3', 6],
  ['ja-JP', '1,234,567 · 1.235 × 10¹² · 1:23.45 · 2026年9月5日 · 1、2、3', 6],
])('numbers, dates, lists and weeks follow %s', (locale, texts, weekday) => {
  setLocale(locale);
  const shown = [formatCount(1_234_567), formatScore(1_234_567_000_000n), formatTime(83_459), formatDate(day)];
  expect([...shown, formatList(['1', '2', '3'])].join(' · ')).toBe(texts);
  expect(firstWeekday()).toBe(weekday);
});

test('a number within a message follows the locale too', () => {
  setLocale('de-DE');
  expect(streak({ days: 1200 })).toBe('1.200-day streak');
});

test.each(['en-GB', 'en-US', 'en-IN'])('a calendar button keeps its released name in %s', (locale) => {
  setLocale(locale);
  expect([day, day + 111].map(formatDateName)).toEqual(['5 Sep 2026', '25 Dec 2026']);
});
