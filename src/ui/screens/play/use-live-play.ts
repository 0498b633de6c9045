import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { LivePlay } from '../../../app/live/live-play';
import { gamePrefs } from '../../../app/preferences';
import * as t from '../../../locales/app';
import { stayAwake } from '../../../platform/device/wake-lock';
import { type Services, useServices } from '../../services';

/** Stops the clock whenever the player cannot see the board, and follows the play when another tab moves it on. */
function watchInterruptions({ navigation, plays, alert }: Services, live: LivePlay): () => void {
  const { controller } = live;
  const listening = new AbortController();
  const on = (target: EventTarget, type: string, act: () => void): void =>
    target.addEventListener(type, act, { signal: listening.signal, capture: type === 'contextlost' });
  const pauseIfTimed = (): void => (controller.game.flow.pauses?.(controller.state) ? controller.pause() : undefined);
  on(document, 'visibilitychange', () => (document.hidden ? live.putDown() : controller.onVisible()));
  on(window, 'pagehide', () => live.putDown());
  on(window, 'blur', pauseIfTimed);
  on(matchMedia('(orientation: portrait)'), 'change', pauseIfTimed);
  on(document, 'contextlost', pauseIfTimed);
  const old = plays.overtaken.peek();
  const stops = [
    navigation.sheet.subscribe((sheet) => (sheet === undefined ? controller.onVisible() : controller.pause())),
    plays.overtaken.subscribe((overtaken) => {
      if (overtaken === old || overtaken?.id !== live.summary.peek().id) return;
      navigation.reopen();
      if (overtaken.isCopied) queueMicrotask(() => (alert.value = t.overtaken()));
    }),
  ];
  return () => {
    listening.abort();
    for (const stop of stops) stop();
    live.close();
  };
}

/** Runs a play for as long as it is on screen. The coach and the records wait until a board has been painted. */
export function useLivePlay(live: LivePlay, isPainted: boolean): void {
  const services = useServices();
  const { controller, saved } = live;
  const prefs = gamePrefs(saved.summary.game, saved.game, services.players.active.settings);
  // The live line is help, and would cost every stop its stars and every puzzle its point.
  const isAssessed = prefs.live === 'on' && !saved.kind.isExercise;
  const isTimed = controller.status.value.phase === 'running' && controller.game.flow.pauses?.(controller.state);
  useLayoutEffect(() => watchInterruptions(services, live), [services, live]);
  const { hasPar } = live;
  useEffect(() => (isPainted ? live.askPar() : undefined), [live, hasPar, isPainted]);
  useEffect(() => void (isPainted && live.loadBest()), [live, isPainted]);
  useEffect(() => live.setAssessed(isAssessed), [live, isAssessed]);
  useEffect(() => (isTimed ? stayAwake() : undefined), [isTimed]);
}
