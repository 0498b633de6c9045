import { describeError } from '../../../app/games';
import type { SavedPlay } from '../../../core/records/saved-play';
import { Random } from '../../../core/random';
import { freshSeed } from '../../../platform/device/random';
import type { Action } from '../../components/Action';
import { ICONS } from '../../components/Icon';
import type { Arrival } from '../../navigation/navigation';
import type { Services } from '../../services';
import type { CoachClient } from '../../../app/live/coach-client';
import { worthReturningTo } from '../../../app/plays/resume';
import { restartDeal, dealNew, routeOf } from '../../../app/plays/start';
import type { PlayController } from '../../../app/live/play-controller';

export interface PlayContext {
  readonly services: Services;
  readonly open: SavedPlay;
  readonly controller: PlayController;
  readonly advice: CoachClient;
  /** Marks the screen as busy until this is done. */
  wait(work: Promise<void>): void;
}

/** The unfinished play that another is about to take the place of. */
async function displacedBy(
  { services, open }: PlayContext,
  { summary: coming }: SavedPlay,
): Promise<string | undefined> {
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
export function switchTo(seat: PlayContext, coming: Promise<Arrival>): void {
  const { navigation, alert } = seat.services;
  const place = navigation.place.value;
  const show = async (): Promise<void> => {
    const [arrival] = await Promise.all([coming, navigation.closeSheet()]);
    const setAside = await displacedBy(seat, arrival.open);
    if (navigation.place.value === place) navigation.replace(routeOf(arrival.open.summary), { ...arrival, setAside });
  };
  seat.controller.pause();
  seat.wait(show().catch((error: unknown) => alert.set(describeError(error))));
}

export const newGame = (seat: PlayContext): void => switchTo(seat, dealNew(seat.services, seat.open.summary.game));

export const restart = (seat: PlayContext): void => switchTo(seat, restartDeal(seat.services, seat.open));

/** A challenge's result has been told to the other side, so it cannot be taken back. */
export function mayRewind({ open, controller }: PlayContext): boolean {
  const { occasion, finish } = open.summary;
  return (
    controller.play.snapshot.cursor > 0 &&
    controller.game.flow.canUndo(controller.state) &&
    !(occasion.kind === 'challenge' && finish)
  );
}

export type CommandName = 'pause' | 'undo' | 'redo' | 'hint' | 'action' | 'restart' | 'new';

/** What the bar can hold in this game, in its order. */
export function commandsFor(seat: PlayContext): Partial<Record<CommandName, Action>> {
  const { controller, advice } = seat;
  const { game, state, play, session } = controller;
  const { action } = game.flow;
  const isOver = session.phase === 'ended';
  const canPause = (session.takesMoves || controller.countdown > 0) && game.flow.pauses?.(state);
  const undo = (): void => controller.rewind(play.snapshot.cursor - 1, 'Undone.');
  const pause = (): void => {
    controller.pause();
    controller.say('Paused.');
  };
  return {
    ...((game.flow.willPause?.(state) || game.flow.pauses?.(state)) && {
      pause: { label: 'Pause', icon: ICONS.pause, disabled: !canPause, act: pause },
    }),
    ...(game.flow.canUndo(state) && {
      undo: { label: 'Undo', icon: ICONS.undo, disabled: !mayRewind(seat), act: undo },
      redo: { label: 'Redo', icon: ICONS.redo, disabled: !play.canRedo, act: () => controller.redo() },
    }),
    hint: { label: 'Hint', icon: ICONS.hint, primary: !isOver, disabled: isOver, act: () => advice.hint() },
    ...(action && {
      action: {
        ...action,
        disabled: isOver,
        act: () => controller.move(action.move(controller.state, new Random(freshSeed()))),
      },
    }),
    restart: { label: 'Restart', icon: ICONS.restart, act: () => restart(seat) },
    new: { label: 'New game', icon: ICONS.plus, act: () => newGame(seat) },
  };
}
