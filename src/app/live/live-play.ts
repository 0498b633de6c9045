import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { SavedPlay } from '../../core/records/saved-play';
import { type Feedback, sound, vibrate } from '../../platform/device/feedback';
import { stayAwake } from '../../platform/device/wake-lock';
import { appPrefs, type ViewPrefs } from '../../ui/preferences';
import { type Services, useServices } from '../../ui/services';
import { CoachClient } from './coach-client';
import { PlayController } from './play-controller';

export function feel({ roster }: Services, feedback: Feedback): void {
  const prefs = appPrefs(roster.active.settings);
  if (prefs.sound === 'on') sound(feedback);
  if (prefs.vibration === 'on') vibrate(feedback);
}

function setTable(
  services: Services,
  open: SavedPlay,
  viewPrefs: ViewPrefs,
): { controller: PlayController; advice: CoachClient } {
  const { clock, library, worker, alert } = services;
  const controller = new PlayController(open.game, open.play, viewPrefs, {
    clock,
    feel: (feedback) => feel(services, feedback),
    changed(cause) {
      if (cause === 'undo') open.count('undos');
      open.settle();
      if (cause === 'pause') library.part(open);
      else library.save(open);
    },
  });
  const helped = (): void => {
    open.count('hints');
    library.save(open);
  };
  return {
    controller,
    advice: new CoachClient(open.summary.game, controller, { worker, helped, failed: (cause) => alert.set(cause) }),
  };
}

/** Stops the clock whenever the player cannot see the board. */
function useInterruptions(controller: PlayController): void {
  const { navigation } = useServices();
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('visibilitychange', () => (document.hidden ? controller.pause() : controller.attend()), {
      signal,
    });
    addEventListener('pagehide', () => controller.pause(), { signal });
    const unwatch = navigation.sheet.watch((sheet) => (sheet === undefined ? controller.attend() : controller.pause()));
    return () => {
      listening.abort();
      unwatch();
    };
  }, [controller]);
}

/** Follows the play when another tab moves it on. */
function useOtherTabs(open: SavedPlay): void {
  const { library, navigation, alert } = useServices();
  useLayoutEffect(
    () =>
      library.overtaken.watch((overtaken) => {
        if (overtaken?.id !== open.id) return;
        library.abandon(open);
        navigation.reopen();
        if (overtaken.forked) alert.set('This game moved on in another tab. The moves made here are kept in History.');
      }),
    [open],
  );
}

/** A table for a stored play: saved each turn, stopped when hidden, with the coach beside it. */
export function useTable(open: SavedPlay, viewPrefs: ViewPrefs): { controller: PlayController; advice: CoachClient } {
  const services = useServices();
  const { controller, advice } = useMemo(() => setTable(services, open, viewPrefs), [open]);
  useInterruptions(controller);
  useOtherTabs(open);
  useLayoutEffect(() => () => advice.close(), [advice]);
  useEffect(() => advice.askPar(), [advice]);
  useEffect(() => advice.setLive(viewPrefs.prefs.live === 'on'), [advice, viewPrefs.prefs.live]);
  const isTimed = controller.session.phase === 'running' && controller.game.flow.pauses?.(controller.state);
  useEffect(() => (isTimed ? stayAwake() : undefined), [isTimed]);
  return { controller, advice };
}
