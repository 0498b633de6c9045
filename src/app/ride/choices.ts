// What a ride could deal next, how long the player takes over such things, and dealing them.
import { formatDay, today } from '../../core/calendar';
import type { Journey } from '../../core/contract/journey';
import type { Player } from '../../core/records/player';
import type { Finished } from '../../core/results/counting';
import { unwonFrom } from '../../core/results/progress';
import { type Choice, PUZZLE_SECONDS, SECONDS_BETWEEN, type Timing } from '../../core/ride/plan';
import type { App } from '../app';
import { TICKET_GAMES, TRAINED_GAMES } from '../games';
import { openDaily } from '../kinds/daily';
import { startPuzzle } from '../kinds/puzzle';
import { openStop } from '../kinds/stop';
import type { PlayIntro } from '../plays/start-play';
import { loadJourney } from '../progress/journey';
import { type GameOverview, overviewOfGame } from '../progress/overview';
import { stopAt } from '../progress/track';
import { comfortablePuzzle, dueMoment, puzzlesOf } from '../progress/training';
import { gamesOnRide, type Ride } from './state';

const usualFor = (game: string, kind: Choice['kind'], seconds: number): Choice => ({
  game,
  kind,
  usual: seconds + SECONDS_BETWEEN,
});

/** Empty for a kind of play that no ride deals. */
function timingOf(game: string, { stops, seconds }: Journey, { occasion, finish }: Finished): Timing[] {
  const { number, date, rating, turns = stops[(number ?? 0) - 1]?.line.length ?? 0 } = occasion;
  const timed = (choice: Choice): Timing[] => [{ ...choice, seconds: finish.time / 1000 + SECONDS_BETWEEN }];
  if (number) return timed(usualFor(game, 'stop', turns * seconds.turn));
  if (date) return timed(usualFor(game, 'daily', seconds.daily));
  // A puzzle's clock starts at its first move, which is often its only one.
  return rating && finish.time > 0 ? timed(usualFor(game, 'puzzle', PUZZLE_SECONDS)) : [];
}

/** The next on the line, unless this ride has dealt that already, and it was skipped or lost. */
function nextStopIn({ progress }: GameOverview, dealt: readonly Choice[]): { number: number; isSpare: boolean } {
  const next = unwonFrom(progress, progress.latest);
  let number = next;
  while (dealt.some((leg) => leg.number === number)) number = unwonFrom(progress, number + 1);
  return { number, isSpare: number !== next };
}

async function choicesIn(app: App, game: string, player: string, ride: Ride): Promise<[Choice[], Timing[]]> {
  const [overview, journey] = await Promise.all([overviewOfGame(app, game, player), loadJourney(game)]);
  const dealt = ride.legs.filter((leg) => leg.game === game);
  const next = nextStopIn(overview, dealt);
  const { line } = await stopAt(app, { player, game }, next.number);
  const choices: Choice[] = [{ ...usualFor(game, 'stop', line.length * journey.seconds.turn), ...next }];
  const day = today(app.clock);
  const isKnown = !ride.isFirst && overview.lastPlayed > 0;
  const isOnTicket = TICKET_GAMES.includes(game) && !overview.grades[formatDay(day)];
  const isDue = overview.dueDays.some((due) => due <= day) && ride.legs.every(({ kind }) => kind !== 'moment');
  if (isKnown && isOnTicket && dealt.every(({ kind }) => kind !== 'daily'))
    choices.push(usualFor(game, 'daily', journey.seconds.daily));
  if (isKnown && TRAINED_GAMES.includes(game))
    choices.push(usualFor(game, isDue ? 'moment' : 'puzzle', PUZZLE_SECONDS));
  return [choices, overview.recent.flatMap((play) => timingOf(game, journey, play))];
}

export async function choicesFor(
  app: App,
  player: Player,
  ride: Ride,
): Promise<{ choices: Choice[]; records: Timing[] }> {
  const byGame = await Promise.all(gamesOnRide(player).map((game) => choicesIn(app, game, player.id, ride)));
  return { choices: byGame.flatMap(([choices]) => choices), records: byGame.flatMap(([, records]) => records) };
}

/** Opens it just as its own address would. */
export async function deal(app: App, player: string, { game, kind, number }: Choice): Promise<PlayIntro> {
  if (number) return openStop(app, game, number);
  if (kind === 'daily') return openDaily(app, game, formatDay(today(app.clock)));
  const puzzles = await puzzlesOf(app, game, player);
  const due = kind === 'moment' ? await dueMoment(app, puzzles) : undefined;
  return startPuzzle(app, game, player, due ?? (await comfortablePuzzle(app, game, puzzles)));
}
