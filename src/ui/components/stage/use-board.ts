import { type RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LoadedGame } from '../../../app/games';
import type { PlayController } from '../../../app/live/play-controller';
import { Stage } from '../../../board/stage';
import type { Prefs } from '../../../core/contract/options';
import { useViewPrefs } from '../../appearance';
import { useLatest } from '../../hooks';

export interface Board {
  readonly game: string;
  readonly host: RefObject<HTMLDivElement | null>;
  readonly overlay: RefObject<HTMLDivElement | null>;
  readonly stage: RefObject<Stage | null>;
  readonly prefs: Prefs;
}

/** Keeps a stage drawing each of a controller's scenes. */
export function useBoard(
  loaded: LoadedGame,
  { scene }: PlayController,
  { opening, isReadOnly = false }: { opening?: string; isReadOnly?: boolean },
): Board {
  const host = useRef<HTMLDivElement>(null);
  const overlay = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage>(null);
  const [fault, setFault] = useState<unknown>();
  const viewPrefs = useViewPrefs(loaded, isReadOnly);
  const latestPrefs = useLatest(viewPrefs);

  useLayoutEffect(() => {
    const elements = { host: host.current as HTMLElement, overlay: overlay.current as HTMLElement };
    const mounted = new Stage(elements, loaded.view, { ...scene.peek(), ...latestPrefs.current }, opening);
    stage.current = mounted;
    return () => mounted.destroy();
  }, [loaded.view, scene, opening, latestPrefs]);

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
