import { describeProblem } from './games';
import { formatBackup, parseBackup, readEntry, refuseLarge } from '../core/exchange/backup';
import { formatDay } from '../core/calendar';
import { asText, formatCsv } from '../core/exchange/csv';
import type { Game } from '../core/contract/game';
import type { UserData, LocalUserData } from '../core/exchange/merge';
import { modeTitle, variantFor } from '../core/results/ranking';
import { type PlayRecord, restorePlay } from '../core/records/restore';
import { type Result, err, unwrap } from '../core/result';
import { holdingsOf, readContents } from '../platform/storage/backup-store';
import { today } from './plays/start';
import { GAME_IDS, loadGames, nameOfGame } from './games';
import { resultsIn } from './results';
import type { Services } from '../ui/services';

const SLICE_MS = 40;

export type OnProgress = (fraction: number) => void;

/** Long work on the main thread, which stops to let the page paint its progress. */
async function inSlices<Item>(
  { clock }: Services,
  items: Iterable<Item>,
  count: number,
  onProgress: OnProgress,
  use: (item: Item, index: number) => void,
): Promise<void> {
  let [index, sliceEnd] = [0, clock.now() + SLICE_MS];
  for (const item of items) {
    use(item, index++);
    if (clock.now() < sliceEnd) continue;
    onProgress(index / count);
    await new Promise<void>((resume) => clock.after(0, resume));
    sliceEnd = clock.now() + SLICE_MS;
  }
}

const dated = (services: Services, name: string, ending: string): string =>
  `window-seat-${name}-${formatDay(today(services))}.${ending}`;

export async function backupFile(services: Services, onProgress: OnProgress): Promise<File> {
  const { database, saver, roster, clock, library } = services;
  await saver.flush();
  const { plays: stored, ...household } = await readContents(database);
  // When the disk is full, a backup is the one way out for moves that it has not taken.
  const plays = [...new Map([...stored, ...library.unsavedPlays()]).values()];
  const pieces: string[] = [];
  const lines = formatBackup(
    { ...household, players: roster.players.value, active: roster.active.id },
    plays,
    clock.date(),
  );
  await inSlices(services, lines, plays.length, onProgress, (line) => pieces.push(line));
  return new File(pieces, dated(services, 'backup', 'json'), { type: 'application/json' });
}

export async function resultsFile(services: Services): Promise<File> {
  const { roster, clock } = services;
  const games = await loadGames(GAME_IDS);
  const byGame = await Promise.all(
    GAME_IDS.map(async (game) => (await resultsIn(services, game)).map((play) => ({ ...play, game }))),
  );
  const plays = byGame.flat().sort((a, b) => a.finish.at - b.finish.at);
  const localTime = (at: number): string =>
    new Date(at + clock.zone() * 60_000).toISOString().slice(0, 19).replace('T', ' ');
  const rows = plays.map(({ player, game, mode, occasion, finish }) => [
    localTime(finish.at),
    asText(roster.nameOf(player)),
    nameOfGame(game),
    asText(modeTitle(games[game], mode)),
    occasion.kind,
    finish.outcome,
    variantFor(games[game], mode).measure,
    finish.score,
    finish.moves,
    finish.time / 1000,
    finish.helped ? 'yes' : 'no',
  ]);
  const head = [
    'Finished',
    'Player',
    'Game',
    'Mode',
    'Occasion',
    'Outcome',
    'Measure',
    'Result',
    'Moves',
    'Seconds',
    'Helped',
  ];
  return new File([formatCsv([head, ...rows])], dated(services, 'results', 'csv'), { type: 'text/csv' });
}

/** A play from a file is believed only if its moves replay to the standing that it states. */
function verify(entry: unknown, games: Readonly<Record<string, Game>>): Result<PlayRecord> {
  const record = readEntry(entry);
  if (!record.ok) return record;
  const { game, score, outcome } = record.value.summary;
  if (!GAME_IDS.includes(game)) return err('unknownGame');
  const play = restorePlay(games[game].rules, record.value);
  if (!play.ok) return play;
  const status = games[game].rules.status(play.value.snapshot.state);
  return status.outcome === outcome && String(status.score) === score ? record : err('wrongScore');
}

export interface ImportCandidate {
  readonly incoming: UserData;
  readonly local: LocalUserData;
  readonly active: string | undefined;
  readonly damage: readonly string[];
}

/** Reads and checks a backup, changing nothing. */
export async function readOffer(services: Services, file: File, onProgress: OnProgress): Promise<ImportCandidate> {
  unwrap(refuseLarge(file.size));
  const {
    plays: entries,
    damage,
    active,
    ...household
  } = unwrap(parseBackup(new Uint8Array(await file.arrayBuffer())));
  const games = await loadGames(GAME_IDS);
  const [plays, faults]: [PlayRecord[], string[]] = [[], damage.map(describeProblem)];
  await inSlices(services, entries, entries.length, onProgress, (entry, index) => {
    const record = verify(entry, games);
    if (record.ok) plays.push(record.value);
    else faults.push(`Game ${index + 1}: ${describeProblem(record.cause)}`);
  });
  await services.saver.flush();
  return {
    incoming: { ...household, plays },
    local: holdingsOf(await readContents(services.database)),
    active,
    damage: faults,
  };
}
