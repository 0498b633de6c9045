// Each game has one door on Home, which opens whatever the player was last doing in it.
import type { Player } from '../../core/records/player';
import { isUnderWay, type Summary } from '../../core/records/summary';
import { type Progress, unwonFrom } from '../../core/results/progress';
import { readHistory } from '../../platform/storage/history-store';
import type { App } from '../app';
import { kindOf, routeOf } from '../kinds';
import type { Route } from '../route';

export async function lastPlayIn(
  app: App,
  { id: player, last, current }: Player,
  game: string,
): Promise<Summary | undefined> {
  // A finished daily, match or challenge leaves nothing to go on with, and nor does a puzzle that a ride dealt.
  const leadsOn = (play: Summary): boolean => {
    const kind = kindOf(play);
    if (kind.isForTwo) return false;
    return kind.isJudged ? Object.values(current).includes(play.id) : kind.routeOf !== undefined || isUnderWay(play);
  };
  // Opening a play again does not date it afresh, so History would miss it.
  const opened = last === undefined ? undefined : await app.plays.findRecord(last);
  const summary = opened?.ok ? opened.value.summary : undefined;
  if (summary?.game === game && leadsOn(summary)) return summary;
  await app.journal.flush();
  return (await readHistory(app.database, { player, game, limit: 1, isListed: leadsOn })).at(0)?.summary;
}

export function doorOf(game: string, progress: Progress, last: Summary | undefined): Route {
  const station = last && kindOf(last).station?.(last);
  if (last && (!station || isUnderWay(last))) return routeOf(last);
  // A stop that was only looked at, or skipped on a ride, does not move the player's place.
  return { screen: 'stop', game, number: unwonFrom(progress, progress.latest) };
}
