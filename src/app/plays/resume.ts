import { describeProblem } from '../games';
import { formatDay } from '../../core/calendar';
import type { SavedPlay } from '../../core/records/saved-play';
import { isOwnPosition } from '../../core/records/summary';
import { err } from '../../core/result';
import type { Route } from '../../ui/navigation/route';
import { hasPositions, loadGame, loadPositions, nameOfGame } from '../games';
import type { Arrival } from '../../ui/navigation/navigation';
import { gamePrefs } from '../../ui/preferences';
import type { Services } from '../../ui/services';
import { dealNew, openDaily, openStored, startOrdinary, today } from './start';

/** The id of a play that a new one would interrupt. */
export function worthReturningTo(open: SavedPlay | undefined): string | undefined {
  const summary = open?.summary;
  return summary?.outcome === 'playing' && (summary.length > 0 || isOwnPosition(summary.mode)) ? summary.id : undefined;
}

async function currentPlay({ roster, library, alert }: Services, game: string): Promise<SavedPlay | undefined> {
  const id = roster.active.current[game];
  const found = id === undefined ? undefined : await library.open(id);
  if (found?.ok) return found.value;
  if (found)
    alert.set(
      `Your saved game of ${nameOfGame(game)} could not be opened. ${describeProblem(found.cause)} It is kept in History and in backups.`,
    );
  return undefined;
}

/** Undefined, with the cause shown, if the text is no position. */
async function openPosition(
  services: Services,
  id: string,
  text: string,
  current: SavedPlay | undefined,
): Promise<Arrival | undefined> {
  const game = await loadGame(id);
  const setup = hasPositions(id)
    ? (await loadPositions(id)).read(text, gamePrefs(id, game, services.roster.active.settings))
    : err('noPositions', { game: nameOfGame(id) });
  if (!setup.ok) {
    services.alert.set(`That position cannot be opened. ${describeProblem(setup.cause)}`);
    return undefined;
  }
  const setAside = worthReturningTo(current);
  if (current && setAside && current.play.setup === setup.value) return { open: current };
  return { open: await startOrdinary(services, id, setup.value, 'own'), setAside };
}

async function openGame(services: Services, game: string, position?: string): Promise<Arrival> {
  const current = await currentPlay(services, game);
  const given = position === undefined ? undefined : await openPosition(services, game, position, current);
  if (given) return given;
  const isWanted = current?.summary.outcome === 'playing' || current?.id === services.navigation.shownPlay;
  return current && isWanted ? { open: current } : dealNew(services, game);
}

/** Finds or deals the play that a route stands for. */
export async function arrive(services: Services, route: Route): Promise<Arrival> {
  if (route.screen === 'game') return openGame(services, route.game, route.position);
  if (route.screen === 'puzzle') return openDaily(services, route.game, route.date ?? formatDay(today(services)));
  const open = await openStored(services, 'id' in route ? route.id : '');
  const { player, game } = open.summary;
  if (player === services.roster.active.id) return { open };
  // Nobody moves in another player's game.
  services.navigation.rename({ screen: 'game', game });
  return openGame(services, game);
}
