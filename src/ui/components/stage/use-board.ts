import { type RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type LoadedGame, loadExtras } from '../../../app/games';
import type { PlayController } from '../../../app/live/play-controller';
import { whenShown } from '../../../board/frame-loop';
import { Stage } from '../../../board/stage';
import type { Feedback } from '../../../core/contract/cue';
import type { Prefs } from '../../../core/contract/options';
import { optional } from '../../../core/optional';
import { useViewPrefs } from '../../appearance';
import { useLatest } from '../../hooks';
import { loadOverlay } from '../../parts';
import { useServices } from '../../services';

export interface Board {
  readonly game: string;
  readonly host: RefObject<HTMLDivElement | null>;
  readonly overlay: RefObject<HTMLDivElement | null>;
  readonly stage: RefObject<Stage | null>;
  readonly prefs: Prefs;
}

interface Options {
  readonly opening?: string;
  readonly isReadOnly?: boolean;
  /** Options that overrule the player's. */
  readonly fixed?: Prefs;
  /** Called with each new stage, before it is painted. */
  readonly onMount?: (stage: Stage) => void;
}

/** Keeps a stage drawing each of a controller's scenes. */
export function useBoard(
  loaded: LoadedGame,
  { scene, status, data }: PlayController,
  { opening = '', isReadOnly = false, fixed = isReadOnly ? { nudge: 'off' } : {}, onMount }: Options,
): Board {
  const { playFeedback } = useServices();
  const host = useRef<HTMLDivElement>(null);
  const overlay = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage>(null);
  const [fault, setFault] = useState<unknown>();
  const viewPrefs = useViewPrefs(loaded, data.setup, fixed);
  const latestPrefs = useLatest(viewPrefs);
  const latestOnMount = useLatest(onMount);

  useLayoutEffect(() => {
    const first = { ...scene.peek(), ...latestPrefs.current };
    const isDealt = status.peek().isAtStart && !isReadOnly;
    const mounted = new Stage(host.current as HTMLElement, loaded.view, first, isDealt ? opening : undefined);
    stage.current = mounted;
    latestOnMount.current?.(mounted);
    // A board that is only watched is heard, but not felt.
    const answer = (feedback: Feedback): void => playFeedback(isReadOnly ? { cues: feedback.cues } : feedback);
    const cover = async (): Promise<void> => {
      const [{ addOverlay }, { choreography }] = await Promise.all([loadOverlay(), loadExtras(loaded.id)]);
      if (!mounted.signal.aborted) addOverlay(mounted, overlay.current as HTMLElement, choreography, answer);
    };
    // The board plays without it. Whatever needs its drawings needs those parts too, and reports a failure.
    whenShown(() => void optional(cover()));
    return () => mounted.destroy();
  }, [loaded.id, loaded.view, scene, status, opening, isReadOnly, latestPrefs, latestOnMount, playFeedback]);

  useLayoutEffect(() => {
    // The scene that is there already has had its events, if it had any.
    const first = scene.peek();
    return scene.subscribe((next) => {
      try {
        stage.current?.show({ ...next, ...viewPrefs, events: next === first ? [] : next.events });
      } catch (error) {
        setFault(error);
      }
    });
  }, [loaded.view, scene, opening, viewPrefs]);

  if (fault !== undefined) throw fault;
  return { game: loaded.id, host, overlay, stage, prefs: viewPrefs.prefs };
}
