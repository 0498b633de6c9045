import { type DayNumber, formatDay } from '../core/calendar';
import type { Variant } from '../core/contract/game';
import type { Finish } from '../core/records/summary';
import type { Grade } from '../core/results/ticket';
import * as home from '../locales/home';
import * as t from '../locales/ticket';
import { formatNotes } from './format';
import { hasNoScore } from './results';
import { formatHelp, formatMeasured } from './summaries';

const SIGNS: Readonly<Record<Grade, string>> = { starred: '⭐', done: '✅', tried: '🟡' };

export interface Stamp {
  readonly variant: Variant;
  readonly finish: Finish;
  readonly grade: Grade;
}

interface Line {
  readonly name: string;
  readonly stamp: Stamp | undefined;
}

function formatLine({ name, stamp }: Line): string {
  if (!stamp) return `⬜ ${name}`;
  const { variant, finish, grade } = stamp;
  return formatNotes(
    `${SIGNS[grade]} ${name}`,
    grade === 'tried' && t.stamp({ grade }),
    !hasNoScore(variant, finish) && formatMeasured(variant, finish),
    formatHelp(finish),
  );
}

/** How each daily went, with its figure, and nothing that gives one away. */
export function formatTicket(day: DayNumber, lines: readonly Line[], streak: number, link: string): string {
  const count = lines.filter(({ stamp }) => stamp).length;
  const foot = formatNotes(home.stamps({ count, total: lines.length }), streak > 0 && home.streak({ days: streak }));
  return [t.shareTitle({ date: formatDay(day) }), ...lines.map(formatLine), foot, link].join('\n');
}
