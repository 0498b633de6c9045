import { DAY, type DayNumber } from '../core/calendar';
import { formatDate } from './format';
import { currentLocale } from './locale';

/** A date in a calendar button's name. Scripts rely on the English ones, so those are alike in every region. */
export function formatDateName(day: DayNumber): string {
  return currentLocale().startsWith('en')
    ? new Date(day * DAY).toUTCString().slice(5, 16).replace(/^0/, '')
    : formatDate(day);
}

/** 0 for Monday, which also stands where a browser does not know. */
export function firstWeekday(): number {
  type Week = { readonly firstDay: number };
  const locale: Intl.Locale & { getWeekInfo?(): Week; weekInfo?: Week } = new Intl.Locale(currentLocale());
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) - 1;
}
