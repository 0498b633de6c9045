// Finding, dealing and starting rounds, on one phone or two.
import { unplayed } from '../../core/engine/replay';
import { Random } from '../../core/random';
import { isOfKind } from '../../core/records/kind-rules';
import type { SavedPlay } from '../../core/records/saved-play';
import { type Format, formatDeal, otherSeat, type RoundDeal, type Seat } from '../../core/two/round';
import { freshSeed } from '../../platform/device/random';
import type { App } from '../app';
import { loadExtras } from '../games';
import { inSlices } from '../slices';
import { Referee } from './referee';
import { type RoundOccasion, wayOf } from './round-game';

export async function refereeOf(app: App, saved: SavedPlay): Promise<Referee> {
  return new Referee(app, saved, (await loadExtras(saved.summary.game)).duo);
}

/** Undefined unless it is a sound round of the active player's. */
export async function findRound(app: App, id: string | undefined): Promise<Referee | undefined> {
  const found = id === undefined ? undefined : await app.plays.find(id);
  const saved = found?.ok ? found.value : undefined;
  if (saved?.summary.player !== app.players.active.id || !isOfKind('round')(saved.summary)) return undefined;
  return refereeOf(app, saved);
}

export async function startRound(
  app: App,
  start: { game: string; occasion: RoundOccasion },
  deal: RoundDeal,
): Promise<Referee> {
  const player = app.players.active.id;
  const saved = await app.plays.create({ ...start, player, history: unplayed(formatDeal(deal)), isOwn: false });
  app.plays.save(saved);
  return refereeOf(app, saved);
}

/** Makes a round the one that its player was last on, and the one to be found under each of these keys. */
export function keepAs({ players, journal }: App, { saved: { summary } }: Referee, keys: readonly string[]): void {
  const current = players.all.value.find(({ id }) => id === summary.player)?.current;
  const kept = Object.fromEntries(keys.map((key) => [key, summary.id]));
  players.edit(summary.player, { last: summary.id, current: { ...current, ...kept } });
  journal.mirror();
}

export async function dealRound({ clock }: App, game: string, format: Format, first: Seat): Promise<RoundDeal> {
  const way = wayOf((await loadExtras(game)).duo, format);
  return { format, first, setup: await inSlices(clock, way.deal(new Random(freshSeed()))) };
}

/** The start alternates. A round that was given up does not count. */
export function firstAfter({ round, isOver }: Referee): Seat {
  return isOver ? otherSeat(round.value.first) : round.value.first;
}
