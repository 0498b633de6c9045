import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import type { OpenPlay } from '../../core/records/saved-play';
import { type Feedback, sound, vibrate } from '../../platform/device/feedback';
import { stayAwake } from '../../platform/device/wake-lock';
import { appPrefs, type Dressing } from '../../ui/preferences';
import { type Services, useServices } from '../../ui/services';
import { Advice } from './coach-client';
import { Table } from './play-controller';

export function feel({ roster }: Services, feedback: Feedback): void {
  const prefs = appPrefs(roster.active.settings);
  if (prefs.sound === 'on') sound(feedback);
  if (prefs.vibration === 'on') vibrate(feedback);
}

function setTable(services: Services, open: OpenPlay, dressing: Dressing): { table: Table; advice: Advice } {
  const { clock, library, worker, alert } = services;
  const table = new Table(open.game, open.play, dressing, {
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
    table,
    advice: new Advice(open.summary.game, table, { worker, helped, failed: (cause) => alert.set(cause) }),
  };
}

/** Stops the clock whenever the player cannot see the board. */
function useInterruptions(table: Table): void {
  const { navigation } = useServices();
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('visibilitychange', () => (document.hidden ? table.pause() : table.attend()), { signal });
    addEventListener('pagehide', () => table.pause(), { signal });
    const unwatch = navigation.sheet.watch((sheet) => (sheet === undefined ? table.attend() : table.pause()));
    return () => {
      listening.abort();
      unwatch();
    };
  }, [table]);
}

/** Follows the play when another tab moves it on. */
function useOtherTabs(open: OpenPlay): void {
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
export function useTable(open: OpenPlay, dressing: Dressing): { table: Table; advice: Advice } {
  const services = useServices();
  const { table, advice } = useMemo(() => setTable(services, open, dressing), [open]);
  useInterruptions(table);
  useOtherTabs(open);
  useLayoutEffect(() => () => advice.close(), [advice]);
  useEffect(() => advice.askPar(), [advice]);
  useEffect(() => advice.setLive(dressing.prefs.live === 'on'), [advice, dressing.prefs.live]);
  const isTimed = table.session.phase === 'running' && table.game.pauses?.(table.state);
  useEffect(() => (isTimed ? stayAwake() : undefined), [isTimed]);
  return { table, advice };
}
