import { formatDay, localTime, today } from '../../core/calendar';
import type { Search } from '../../core/contract/coach';
import type { Game } from '../../core/contract/game';
import { formatBackup, parseBackup, readEntry, refuseLarge } from '../../core/exchange/backup';
import { asText, formatCsv } from '../../core/exchange/csv';
import type { Merge } from '../../core/exchange/merge';
import { isUnused } from '../../core/exchange/merge-players';
import type { LocalUserData, UserData } from '../../core/exchange/user-data';
import { optional } from '../../core/optional';
import { storedPlayOf } from '../../core/records/change';
import { finishHistory } from '../../core/records/finish-history';
import { gameAt, type PlayRecord, restorePlay } from '../../core/records/restore';
import { isSameResult, resultOf, type Summary } from '../../core/records/summary';
import { err, type Problem, type Result, unwrap } from '../../core/result';
import { variantFor } from '../../core/results/ranking';
import { importUserData, readContents, userDataOf } from '../../platform/storage/backup-store';
import { hasNoScore } from '../../text/results';
import { formatMode } from '../../text/summaries';
import type { App } from '../app';
import { GAME_IDS, loadAllGames, nameOfGame } from '../games';
import { kindOf, loadGameOf } from '../kinds';
import { deletePlayer, mergePlayers } from '../people/players';
import { resultsIn } from '../progress/results';
import { inSlices } from '../slices';

/** Released columns, which stay the same in every language. */
const CSV_HEAD = 'Finished,Player,Game,Mode,Occasion,Outcome,Measure,Result,Moves,Seconds,Helped'.split(',');

export type OnProgress = (fraction: number) => void;

const dated = ({ clock }: App, name: string): string => `window-seat-${name}-${formatDay(today(clock))}`;

/** One file, or several if import would refuse one. `isPartial` if storage failed, and they hold only what is in memory. */
export async function backupFiles(app: App): Promise<{ files: File[]; isPartial: boolean }> {
  const { database, journal, players, clock } = app;
  await journal.flush();
  const stored = await optional(readContents(database));
  // If storage has failed, a backup is the only way to keep the moves that are still in the journal.
  const plays = new Map(stored?.plays);
  for (const change of journal.changes) plays.set(change.summary.id, storedPlayOf(change));
  const duels = [...(stored?.duels ?? []), ...journal.duels];
  const head = { active: players.active.id, players: players.all.value, duels, photos: stored?.photos ?? [] };
  const files = formatBackup(head, [...plays.values()], clock.date()).map((pieces, index, all) => {
    const part = all.length > 1 ? `-${index + 1}` : '';
    return new File(pieces, `${dated(app, 'backup')}${part}.json`, { type: 'application/json' });
  });
  return { files, isPartial: !stored };
}

export async function resultsFile(app: App): Promise<File> {
  const games = await loadAllGames();
  const byGame = GAME_IDS.map(async (game) => (await resultsIn(app, game)).map((play) => ({ ...play, game })));
  const plays = (await Promise.all(byGame)).flat().sort((a, b) => a.finish.at - b.finish.at);
  const rows = plays.map(({ player, game, mode, occasion, finish }) => {
    const variant = variantFor(games[game], mode);
    const finished = localTime({ zone: (at) => finish.zone ?? app.clock.zone(at) }, finish.at)
      .toISOString()
      .slice(0, 19)
      .replace('T', ' ');
    const names = [app.players.nameOf(player), nameOfGame(game), formatMode(games[game], mode)].map(asText);
    const score = hasNoScore(variant, finish) ? '' : finish.score;
    const measure = score && variant.unit ? `${variant.measure} (${variant.unit})` : variant.measure;
    const result = [finish.outcome, measure, score, finish.moves];
    return [finished, ...names, occasion.kind, ...result, finish.time / 1000, finish.helped ? 'yes' : 'no'];
  });
  return new File([formatCsv([CSV_HEAD, ...rows])], `${dated(app, 'results')}.csv`, { type: 'text/csv' });
}

type GameOf = (play: Summary) => Game;

async function loadRules(): Promise<GameOf> {
  const games = await loadAllGames();
  const occasion = { kind: 'round', opponent: '', before: [0, 0] } as const;
  const rounds = await Promise.all(GAME_IDS.map((game) => loadGameOf({ game, occasion })));
  return (play) => (kindOf(play).isForTwo ? rounds[GAME_IDS.indexOf(play.game)] : games[play.game]);
}

/** A play from a file is believed only if its moves give both how it stands and how it first finished. */
function verify(entry: unknown, gameOf: GameOf): Result<PlayRecord> {
  const record = readEntry(entry);
  if (!record.ok) return record;
  const { summary } = record.value;
  if (!GAME_IDS.includes(summary.game)) return err('unknownGame');
  const game = gameAt(gameOf(summary), summary.edition);
  if (!game) return err('unknownRules');
  const play = restorePlay(game, record.value);
  if (!play.ok) return play;
  const { finish } = summary;
  const hasItsStars =
    finish && finish.stars === kindOf(summary).starsFor?.(variantFor(game, summary.mode), summary.occasion, finish);
  const isFinishSound = !finish || (hasItsStars && (finish.unchecked || finishHistory(game, play.value, finish)));
  return isFinishSound && isSameResult(resultOf(game.rules.status(play.value.snapshot.state)), summary)
    ? record
    : err('wrongScore');
}

export interface ImportCandidate {
  readonly incoming: UserData;
  readonly local: LocalUserData;
  readonly active: string | undefined;
  readonly damage: readonly Problem[];
}

function* verifyAll(entries: readonly unknown[], gameOf: GameOf): Search<{ plays: PlayRecord[]; damage: Problem[] }> {
  const plays: PlayRecord[] = [];
  const damage: Problem[] = [];
  for (const [index, entry] of entries.entries()) {
    const record = verify(entry, gameOf);
    if (record.ok) plays.push(record.value);
    else damage.push(err('damagedRecord', { kind: 'game', number: index + 1, cause: record.cause }).cause);
    yield index / entries.length;
  }
  return { plays, damage };
}

/** Reads and checks a backup, changing nothing. Only one play at a time is held as moves. */
export async function readBackup(
  { clock, journal, database }: App,
  file: Blob,
  onProgress: OnProgress,
): Promise<ImportCandidate> {
  unwrap(refuseLarge(file.size));
  const { plays: entries, active, ...backup } = unwrap(parseBackup(new Uint8Array(await file.arrayBuffer())));
  const { plays, damage } = await inSlices(clock, verifyAll(entries, await loadRules()), { onProgress });
  await journal.flush();
  const local = userDataOf(await readContents(database));
  return { incoming: { ...backup, plays }, local, active, damage: [...backup.damage, ...damage] };
}

/** What `agreed` holds for a player who is to be deleted, as they are in the backup. */
export const deletionOf = (player: string): string => `delete ${player}`;

/** `agreed` holds the namesakes to merge, the deleted players to bring back, and those to merge or delete as the backup has. */
export async function importBackup(
  app: App,
  { incoming, local, active }: ImportCandidate,
  agreed: ReadonlySet<string>,
  onProgress: OnProgress,
): Promise<Merge> {
  const { database, journal, players, tabs } = app;
  const before = players.active;
  await journal.flush();
  const merge = await importUserData(database, incoming, agreed, onProgress);
  await players.reload();
  // Set even if it stays the same, or a player who is brought back would take over at the next start.
  players.activate((isUnused(before, local) && merge.owners.get(active ?? '')) || players.active.id);
  for (const { from, into } of merge.joined) if (agreed.has(from.id)) await mergePlayers(app, from.id, into.id);
  for (const { id } of merge.leaving) if (agreed.has(deletionOf(id))) deletePlayer(app, id);
  tabs.post({ players: true });
  // Read once now, under the progress bar, so that the statistics open quickly.
  await Promise.all(GAME_IDS.map((game) => optional(resultsIn(app, game))));
  return merge;
}
