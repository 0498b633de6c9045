import { optional } from '../../core/optional';
import type { Player } from '../../core/records/player';
import type { Summary } from '../../core/records/summary';
import { isBegun, isUnderWay } from '../../core/records/summary';
import { variantFor } from '../../core/results/ranking';
import { type Tally, talliesOf } from '../../core/results/tally';
import { type HistoryEntry, readHistory } from '../../platform/storage/history-store';
import { readChallengeResults } from '../../platform/storage/result-store';
import type { App } from '../app';
import { GAME_IDS, loadGames } from '../games';
import { kindOf } from '../kinds';
import { isHidden, nameOfRival } from '../people/rivals';
import { isReplaced } from './tries';

export type { HistoryEntry };

/** How far back Home looks for something to continue. */
const RECENT = 10;

/** Whether History and Home show it. */
const isListed = (play: Summary): boolean => isBegun(play) && !kindOf(play).isJudged;

/** A player's latest plays, newest first, with any that a full disk has yet to take. */
export async function historyOf(app: App, player: string, limit: number, game?: string): Promise<HistoryEntry[]> {
  await app.journal.flush();
  const unsaved = new Map(app.journal.changes.map(({ summary }) => [summary.id, summary]));
  const matches = (play: Summary): boolean =>
    play.player === player && (game ?? play.game) === play.game && isListed(play);
  const stored = await readHistory(app.database, { player, game, limit, isListed });
  const first = [...unsaved.values()].filter(matches).map((summary) => ({ id: summary.id, summary }));
  return [...first.reverse(), ...stored.filter(({ id }) => !unsaved.has(id))];
}

async function stillWanted({ plays }: App, id: string): Promise<Summary[]> {
  const record = await plays.findRecord(id);
  if (!record?.ok) return [];
  const { summary, setup } = record.value;
  const kind = kindOf(summary);
  if (!isUnderWay(summary) || kind.isJudged) return [];
  const others = kind.isCurrent ? [] : await plays.playsOf(setup, id);
  return isReplaced(summary, others) ? [] : [summary];
}

/** A player's games in progress, and recent unfinished plays of other kinds. The one to continue is first. No game's code is loaded. */
export async function unfinishedPlays(app: App, { id: player, current, last }: Player): Promise<Summary[]> {
  const recent = ((await optional(historyOf(app, player, RECENT))) ?? []).flatMap(({ summary }) => summary ?? []);
  const others = recent.filter((play) => isUnderWay(play) && !kindOf(play).isCurrent).map(({ id }) => id);
  const ids = new Set([last, ...others, ...Object.values(current)].filter((id) => id !== undefined));
  const found = await Promise.all([...ids].map((id) => optional(stillWanted(app, id))));
  return found
    .flatMap((plays) => plays ?? [])
    .filter((play) => play.id === last || !kindOf(play).isForTwo)
    .sort((a, b) => Number(b.id === last) - Number(a.id === last) || b.updated - a.updated);
}

/** The game that was played last, by the active player if they have played any. */
export async function lastGame(app: App): Promise<string> {
  for (const { id } of [app.players.active, ...app.players.present]) {
    const game = (await historyOf(app, id, 1)).at(0)?.summary?.game;
    if (game && GAME_IDS.includes(game)) return game;
  }
  return GAME_IDS[0];
}

export async function headToHead(app: App, player: string): Promise<Tally[]> {
  const { database, journal, players } = app;
  await journal.flush();
  const duels = [...(await readChallengeResults(database)), ...journal.duels].filter(
    ({ game, sides }) => GAME_IDS.includes(game) && !sides.some((side) => isHidden(app, side.player)),
  );
  const games = await loadGames(duels.map(({ game }) => game));
  const tallies = talliesOf(player, duels, players.all.value, ({ game, mode }) => variantFor(games[game], mode));
  return tallies.map((tally) => ({ ...tally, name: nameOfRival(app, { player: tally.rival, name: tally.name }) }));
}
