// Rounds on one phone: which one to go on with, and what follows it.
import type { Duo, Strength } from '../../core/contract/duo';
import { fail } from '../../core/result';
import type { Format } from '../../core/two/round';
import type { App } from '../app';
import { loadExtras, nameOfGame } from '../games';
import type { Referee } from './referee';
import { dealRound, findRound, firstAfter, keepAs, startRound } from './rounds';

/** After this long, whoever sits down is taken to be someone new. */
const SITTING_MS = 60 * 60_000;

/** Undefined for a game that needs a phone each. */
export function formatAtTable({ turns, race }: Duo): Format | undefined {
  if (turns) return 'turns';
  return race.coach && 'race';
}

function keep(app: App, round: Referee): Referee {
  keepAs(app, round, ['table', `table-${round.game}`]);
  return round;
}

/** A round that goes on from another, with its tally, or else the first against the coach or a friend. */
export async function dealAtTable(app: App, game: string, after: Referee | { coach?: Strength }): Promise<Referee> {
  const format = formatAtTable((await loadExtras(game)).duo) ?? fail('needsTwoPhones', { game: nameOfGame(game) });
  const goesOn = 'saved' in after;
  const sitting = goesOn
    ? { ...after.occasion, before: after.tally }
    : { ...after, opponent: '', before: [0, 0] as const };
  const deal = await dealRound(app, game, format, goesOn ? firstAfter(after) : 0);
  return keep(app, await startRound(app, { game, occasion: { ...sitting, kind: 'round' } }, deal));
}

/** The game's round in progress, or a new one. `shown` was on show before a reload, and opens even if it is over. */
export async function openTable(app: App, game: string, shown?: string): Promise<Referee> {
  const { last, current } = app.players.active;
  const ids = [shown, last, current[`table-${game}`], current.table];
  const found = await Promise.all(ids.map((id) => findRound(app, id)));
  const [again, opened, left, latest] = found.map((round) => (round?.occasion.link ? undefined : round));
  const sitting = latest && app.clock.date() - latest.saved.summary.updated < SITTING_MS ? latest : undefined;
  const isOpen = (round: Referee | undefined): boolean =>
    round?.game === game && !round.isOver && round.saved.summary.length > 0;
  const round = again?.game === game ? again : [opened, left].find(isOpen);
  if (!round) return dealAtTable(app, game, sitting ?? {});
  // Other games may have been played since it was left.
  if (
    !round.isOver &&
    sitting &&
    sitting.saved.id !== round.saved.id &&
    sitting.occasion.coach === round.occasion.coach
  ) {
    round.amend({ before: sitting.tally, opponent: sitting.occasion.opponent });
  }
  return keep(app, round);
}
