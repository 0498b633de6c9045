import type { Variant } from '../contract/game';
import { type Player, playerKnownAs } from '../records/player';
import { compareResults } from './ranking';
import type { ChallengeResult } from '../records/summary';

/** One player's running score against one rival, who may be on another phone. */
export interface Tally {
  readonly rival: string;
  readonly name: string;
  won: number;
  lost: number;
  drawn: number;
  unverified: number;
}

const playsOf = ({ sides }: ChallengeResult): string =>
  sides
    .map(({ play }) => play)
    .sort()
    .join();

/** Two players meet once on a deal, whoever challenged whom. */
export function talliesOf(
  player: string,
  duels: readonly ChallengeResult[],
  players: readonly Player[],
  variantOf: (duel: ChallengeResult) => Variant,
): Tally[] {
  const tallies = new Map<string, Tally>();
  const seen = new Set<string>();
  const sides = duels.toSorted((a, b) => a.at - b.at).flatMap((duel) => duel.sides);
  const latestNames = new Map(sides.map((side) => [side.player, side.name]));
  // In an order that both phones share, so that they keep the same one of two results on one deal.
  for (const duel of duels.toSorted((a, b) => (playsOf(a) < playsOf(b) ? -1 : 1))) {
    const known = duel.sides.map((side) => playerKnownAs(players, side.player));
    const mine = known.findIndex((other) => other?.id === player);
    if (mine < 0 || known[1 - mine]?.id === player) continue;
    const ours = duel.sides[mine];
    const theirs = duel.sides[1 - mine];
    const { id, name } = known[1 - mine] ?? { id: theirs.player, name: latestNames.get(theirs.player) ?? theirs.name };
    const key = `${id} ${duel.deal ?? playsOf(duel)}`;
    if (seen.has(key)) continue;
    seen.add(key);
    const tally = tallies.get(id) ?? { rival: id, name, won: 0, lost: 0, drawn: 0, unverified: 0 };
    const order = compareResults(variantOf(duel), ours, theirs);
    if (order === 0) tally.drawn++;
    else tally[order < 0 ? 'won' : 'lost']++;
    if (!ours.verified || !theirs.verified) tally.unverified++;
    tallies.set(id, tally);
  }
  return [...tallies.values()];
}
