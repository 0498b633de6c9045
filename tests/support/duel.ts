// Rounds between two coaches, for tuning and for tests.
import { finish } from '../../src/core/contract/coach';
import type { Duo, Strength } from '../../src/core/contract/duo';
import { startPlay } from '../../src/core/engine/play';
import { Random } from '../../src/core/random';
import { formatTimed, mustStop, STOP } from '../../src/core/two/race';
import { formatDeal, formatEntry, otherSeat, type Pair, type Seat } from '../../src/core/two/round';
import { roundRules } from '../../src/core/two/rules';

/** Plays the game that a table deals. Seat 0 goes first. `ms` is how long the coaches took. */
export function playRound(duo: Duo, strengths: Pair<Strength>, seed: number) {
  const random = new Random(seed);
  const way = duo.turns ?? duo.race;
  const coach = way.coach!;
  const format = duo.turns ? 'turns' : 'race';
  const play = startPlay(roundRules(duo), formatDeal({ format, first: 0, setup: finish(way.deal(random)) }));
  const paceOf = (seat: Seat) => Math.round(coach.pace(strengths[seat], random));
  const due = [paceOf(0), paceOf(1)];
  const enter = (seat: Seat, action: string) => {
    if (play.move(formatEntry(seat, action)).length === 0) throw new Error(`Illegal: ${action} in ${play.setup}`);
  };
  let ms = 0;
  for (let round = play.snapshot.state; round.winner === undefined; round = play.snapshot.state) {
    const sooner = due[0] <= due[1] ? 0 : 1;
    const seat = duo.turns ? round.toMove : sooner;
    const move = finish(coach.choose(round.boards[seat].state, strengths[seat], random));
    ms = duo.turns ? ms + paceOf(seat) : due[seat];
    due[seat] += paceOf(seat);
    enter(seat, duo.turns ? move : formatTimed(ms, move));
    const other = otherSeat(seat);
    if (!duo.turns && mustStop(duo.race, play.snapshot.state, other)) enter(other, formatTimed(ms, STOP));
  }
  return { play, round: play.snapshot.state, ms };
}

/** `wins` is seat 0's share of the rounds that were not drawn. */
export function playRounds(duo: Duo, strengths: Pair<Strength>, count: number, firstSeed = 1) {
  const played = Array.from({ length: count }, (_, index) => playRound(duo, strengths, firstSeed + index));
  const share = (winner: unknown) => played.filter(({ round }) => round.winner === winner).length / count;
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / count;
  return {
    wins: share(0) / (1 - share('draw')),
    draws: share('draw'),
    moves: mean(played.map(({ round }) => round.moves)),
    seconds: mean(played.map(({ ms }) => ms / 1000)),
  };
}

/** The stronger one's share of wins, with each going first half of the time. */
export const strongerWins = (duo: Duo, stronger: Strength, weaker: Strength, count: number) =>
  (playRounds(duo, [stronger, weaker], count / 2).wins + 1 - playRounds(duo, [weaker, stronger], count / 2).wins) / 2;
