import type { OpenPlay } from '../../../core/records/saved-play';
import { Random } from '../../../core/random';
import { causeOf } from '../../../core/result';
import { freshSeed } from '../../../platform/device/random';
import type { Action } from '../../components/Action';
import { ICONS } from '../../components/Icon';
import type { Arrival } from '../../navigation/navigation';
import type { Services } from '../../services';
import type { Advice } from '../../../app/live/coach-client';
import { worthReturningTo } from '../../../app/plays/resume';
import { dealAgain, dealNew, routeOf } from '../../../app/plays/start';
import type { Table } from '../../../app/live/play-controller';

export interface Seat {
  readonly services: Services;
  readonly open: OpenPlay;
  readonly table: Table;
  readonly advice: Advice;
  /** Marks the screen as busy until this is done. */
  wait(work: Promise<void>): void;
}

/** The unfinished play that another is about to take the place of. */
async function displacedBy({ services, open }: Seat, { summary: coming }: OpenPlay): Promise<string | undefined> {
  const { roster, library, navigation } = services;
  const current = roster.active.current[coming.game];
  const seated =
    coming.occasion.kind === 'ordinary' && current && current !== open.id ? await library.open(current) : undefined;
  // A second slip must not put the interrupted game out of reach.
  const earlier = open.play.log.length === 0 ? navigation.place.value.arrival?.setAside : undefined;
  const candidates = [worthReturningTo(open), seated?.ok ? worthReturningTo(seated.value) : undefined, earlier];
  return candidates.find((id) => id !== undefined && id !== coming.id);
}

/** Shows another play in this one's place, unless the player has gone elsewhere meanwhile. This one stays a tap away. */
export function switchTo(seat: Seat, coming: Promise<Arrival>): void {
  const { navigation, alert } = seat.services;
  const place = navigation.place.value;
  const show = async (): Promise<void> => {
    const [arrival] = await Promise.all([coming, navigation.closeSheet()]);
    const setAside = await displacedBy(seat, arrival.open);
    if (navigation.place.value === place) navigation.replace(routeOf(arrival.open.summary), { ...arrival, setAside });
  };
  seat.table.pause();
  seat.wait(show().catch((error: unknown) => alert.set(causeOf(error))));
}

export const newGame = (seat: Seat): void => switchTo(seat, dealNew(seat.services, seat.open.summary.game));

export const restart = (seat: Seat): void => switchTo(seat, dealAgain(seat.services, seat.open));

/** A challenge's result has been told to the other side, so it cannot be taken back. */
export function mayRewind({ open, table }: Seat): boolean {
  const { occasion, finish } = open.summary;
  return table.play.moment.cursor > 0 && table.game.canUndo(table.state) && !(occasion.kind === 'challenge' && finish);
}

export type CommandName = 'pause' | 'undo' | 'redo' | 'hint' | 'action' | 'restart' | 'new';

/** What the bar can hold in this game, in its order. */
export function commandsFor(seat: Seat): Partial<Record<CommandName, Action>> {
  const { table, advice } = seat;
  const { game, state, play, session } = table;
  const { action } = game;
  const isOver = session.phase === 'ended';
  const canPause = (session.takesMoves || table.countdown > 0) && game.pauses?.(state);
  const undo = (): void => table.rewind(play.moment.cursor - 1, 'Undone.');
  const pause = (): void => {
    table.pause();
    table.say('Paused.');
  };
  return {
    ...((game.willPause?.(state) || game.pauses?.(state)) && {
      pause: { label: 'Pause', icon: ICONS.pause, disabled: !canPause, act: pause },
    }),
    ...(game.canUndo(state) && {
      undo: { label: 'Undo', icon: ICONS.undo, disabled: !mayRewind(seat), act: undo },
      redo: { label: 'Redo', icon: ICONS.redo, disabled: !play.canRedo, act: () => table.redo() },
    }),
    hint: { label: 'Hint', icon: ICONS.hint, primary: !isOver, disabled: isOver, act: () => advice.hint() },
    ...(action && {
      action: { ...action, disabled: isOver, act: () => table.move(action.move(table.state, new Random(freshSeed()))) },
    }),
    restart: { label: 'Restart', icon: ICONS.restart, act: () => restart(seat) },
    new: { label: 'New game', icon: ICONS.plus, act: () => newGame(seat) },
  };
}
