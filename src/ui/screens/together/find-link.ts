import { describeProblem } from '../../../text/problems';
import { isInvitation, parseInvitation } from '../../../core/exchange/invitation';
import { parseLink } from '../../../core/exchange/link';
import { findCode } from '../../../core/exchange/link-code';
import * as t from '../../../locales/shared';
import type { Route } from '../../../app/route';

/** Where a pasted or scanned text leads within the app, or why it leads nowhere. */
export function findLink(text: string): Route | string {
  const code = findCode(text);
  const match = /#\/match\/(\d{6})\b/.exec(text)?.[1];
  if (code === undefined) return match ? { screen: 'match', code: match } : t.noLink();
  const link = isInvitation(code) ? parseInvitation(code) : parseLink(code);
  return link.ok ? { screen: 'shared', code } : t.badLink({ cause: describeProblem(link.cause) });
}
