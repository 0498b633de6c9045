import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { appPrefs } from '../../../app/preferences';
import { animate } from '../../../board/motion';
import type { Demonstration, GhostTouch } from '../../../core/contract/journey';
import type { Prefs } from '../../../core/contract/options';
import { useRenderOn } from '../../hooks';
import { useServices } from '../../services';
import { loopOf } from '../../../board/overlay/ghost';

const HAND = 'M14 26V5a4.5 4.5 0 019 0v12l16 3.5a6 6 0 014.5 7L40 44H19L4.5 27.5a4 4 0 015.5-5.5z';

function showTouches(finger: SVGSVGElement, touches: readonly GhostTouch[]): Animation | undefined {
  const { frames, duration } = loopOf(touches);
  // With reduced motion it only points, and the board's own arrow shows the way.
  finger.style.translate = String(frames[0].translate);
  return animate(finger, frames, { duration, iterations: Infinity });
}

/** Shows a move on the real board, over and over, and leaves it for the player to make. */
export function GhostFinger({ shown, prefs }: { shown: Demonstration; prefs: Prefs }): VNode {
  const finger = useRef<SVGSVGElement>(null);
  // The board and the pads move with the window, the hand and the game's options, and are then measured again.
  const resizes = useRenderOn(window, 'resize');
  const { hand } = appPrefs(useServices().players.active.settings);
  useEffect(() => {
    const touches = shown.chosenTouches?.(prefs) ?? shown.touches;
    if (!finger.current || touches.length === 0) return undefined;
    const animation = showTouches(finger.current, touches);
    return () => animation?.cancel();
  }, [shown, prefs, hand, resizes]);
  return (
    <svg ref={finger} class="ghost" viewBox="0 0 48 48" aria-hidden="true">
      <circle cx="18.5" cy="3" r="9" />
      <path d={HAND} />
    </svg>
  );
}
