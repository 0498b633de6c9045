// The results that other phones send for a match, and its scorecard.

import type { Variant } from '../../core/contract/game';
import { begin } from '../../core/engine/replay';
import { formatMatchShare, type MatchShare } from '../../core/exchange/link';
import { verifyShare } from '../../core/exchange/verify';
import { isOfKind } from '../../core/records/kind-rules';
import { playerKnownAs } from '../../core/records/player';
import type { SavedPlay } from '../../core/records/saved-play';
import type { Side, Summary } from '../../core/records/summary';
import { fail, unwrap } from '../../core/result';
import { challengeResultOf, sideOf } from '../../core/results/counting';
import type { Column } from '../../core/results/scorecard';
import { readChallengeResults } from '../../platform/storage/result-store';
import type { App } from '../app';
import { loadGame, MATCH_GAMES } from '../games';
import { isHidden, nameOfRival, noteRival } from '../people/rivals';
import { historyOf } from '../plays/history';
import { inSlices, type Pace } from '../slices';
import { gameOfMatch } from '../two/match-code';
import { isOfFive, receivedFor, receivedUnder, setupOf, triesAt } from '../two/match-game';
import { payloadOf } from './challenges';

const RECENT_PLAYS = 60;

/** Checks another phone's results by replaying them, and stores them for the scorecard. */
export async function receiveMatch(app: App, { code, plays }: MatchShare, pace: Pace = {}): Promise<void> {
  const sides: Record<string, Side> = {};
  for (const play of plays) {
    const game = await loadGame(play.game);
    if (play.game in sides || play.history.setup !== (await setupOf(app, code, play.game))) fail('notThisMatch');
    const { sender } = unwrap(await inSlices(app.clock, verifyShare(game, play), pace));
    if (!sender.verified || sender.outcome === 'playing' || sender.player !== plays[0].player) fail('notThisMatch');
    sides[play.game] = sender;
  }
  const key = `match.${code}.${plays.at(0)?.player ?? fail('notThisMatch')}`;
  noteRival(app, plays[0]);
  // An older code, scanned later, holds fewer games.
  app.players.setMeta(key, JSON.stringify({ ...receivedUnder(app, key), ...sides }));
}

export interface MatchRow {
  readonly game: string;
  readonly variant: Variant;
  /** The active player's. */
  readonly play: Summary | undefined;
}

export interface Scorecard {
  /** One, or all five. */
  readonly rows: readonly MatchRow[];
  /** In an order that every phone shares. */
  readonly columns: readonly Column[];
}

/** Everyone's results that this phone knows. Each pair that includes a player here is added to the tallies. */
export async function scorecardOf(app: App, code: string, player: string): Promise<Scorecard> {
  const { players, journal, database, clock } = app;
  const received = receivedFor(app, code);
  const tallied = [...(await readChallengeResults(database)), ...journal.duels];
  const idOf = (side: Side): string => playerKnownAs(players.all.value, side.player)?.id ?? side.player;
  const columns = new Map([[player, { player, name: players.nameOf(player), sides: {} as Record<string, Side> }]]);
  const rowOf = async (game: string): Promise<MatchRow> => {
    const [{ rules, scoring }, tries] = await Promise.all([loadGame(game), triesAt(app, code, game)]);
    const own = tries.filter((play) => play.finish && players.present.some(({ id }) => id === play.player));
    const earlier = tallied.filter((result) => result.game === game && result.deal === (own[0]?.deal ?? ''));
    const sides = [
      ...own.map((play) => sideOf(play, players.nameOf(play.player))),
      ...received.flatMap((sent) => sent[game] ?? []),
      ...earlier.flatMap((result) => result.sides),
    ].filter(
      (side, index, all) =>
        !isHidden(app, side.player) && index === all.findIndex((other) => idOf(other) === idOf(side)),
    );
    for (const side of sides) {
      const column = columns.get(idOf(side)) ?? { player: idOf(side), name: nameOfRival(app, side), sides: {} };
      columns.set(column.player, { ...column, sides: { ...column.sides, [game]: side } });
      for (const play of own.filter((other) => other.player !== column.player)) {
        const result = challengeResultOf(play, [side, sideOf(play, players.nameOf(play.player))], clock.date());
        if (result && earlier.every(({ id }) => id !== result.id)) journal.add(`duel ${result.id}`, result);
      }
    }
    const { state } = unwrap(begin(rules, await setupOf(app, code, game)));
    return {
      game,
      variant: scoring.variant(scoring.variantOf(state)),
      play: tries.find((play) => play.player === player),
    };
  };
  const all = await Promise.all(MATCH_GAMES.map(rowOf));
  const rows = (await isOfFive(app, code)) ? all : all.filter(({ game }) => game === gameOfMatch(code));
  await journal.flush();
  return { rows, columns: [...columns.values()].sort((a, b) => (a.player < b.player ? -1 : 1)) };
}

/** One code for all of these plays. */
export async function matchCodeOf(app: App, code: string, ids: readonly string[], name?: string): Promise<string> {
  const plays: SavedPlay[] = await Promise.all(ids.map((id) => app.plays.open(id)));
  return formatMatchShare(
    code,
    plays.map((saved) => [saved.game, payloadOf(app, saved, name)]),
  );
}

export async function recentMatches(app: App, player: string): Promise<string[]> {
  const plays = (await historyOf(app, player, RECENT_PLAYS)).flatMap(({ summary }) => summary ?? []);
  return [...new Set(plays.filter(isOfKind('match')).map(({ occasion }) => occasion.code))];
}
