import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { animate } from '../../../board/motion';
import { cellName, type Point } from '../../../core/cell';
import type { GhostTouch } from '../../../core/contract/journey';
import { useRenderOn } from '../../hooks';

const TOUCH_MS = 1100;
const HAND = 'M14 26V5a4.5 4.5 0 019 0v12l16 3.5a6 6 0 014.5 7L40 44H19L4.5 27.5a4 4 0 015.5-5.5z';

function placeOf(selector: string): string {
  const box = document.querySelector(`.stage ${selector}`)?.getBoundingClientRect();
  return box ? `${box.x + box.width / 2}px ${box.y + box.height / 2}px` : '-99px -99px';
}

const cellPlace = (cell: Point): string => placeOf(`[data-cell=${cellName(cell)}]`);

/** Each touch hovers, presses, travels and lifts. */
function framesOf(touch: GhostTouch): Keyframe[] {
  const from = 'pad' in touch ? placeOf(`[data-pad=${touch.pad}]`) : cellPlace(touch.cell);
  const to = 'cell' in touch && touch.to ? cellPlace(touch.to) : from;
  const at = (translate: string, scale: number): Keyframe => ({ translate, scale, opacity: 1, easing: 'ease-in-out' });
  return [at(from, 1.2), at(from, 0.95), ...(to === from ? [] : [at(to, 0.95), at(to, 0.95)]), at(to, 1.2)];
}

/** Shows a move on the real board, over and over, and leaves it for the player to make. */
export function GhostFinger({ touches }: { touches: readonly GhostTouch[] }): VNode {
  const finger = useRef<SVGSVGElement>(null);
  const resizes = useRenderOn(window, 'resize');
  useEffect(() => {
    const [element, frames] = [finger.current, touches.flatMap(framesOf)];
    if (!element || frames.length === 0) return undefined;
    const hidden = (frame: Keyframe): Keyframe => ({ ...frame, opacity: 0 });
    const last = hidden(frames[frames.length - 1]);
    // With reduced motion it only points, and the board's own arrow shows the way.
    element.style.translate = String(frames[0].translate);
    const all = [hidden(frames[0]), ...frames, last, last];
    const animation = animate(element, all, { duration: (all.length * TOUCH_MS) / 3, iterations: Infinity });
    return () => animation?.cancel();
  }, [touches, resizes]);
  return (
    <svg ref={finger} class="ghost" viewBox="0 0 48 48" aria-hidden="true">
      <circle cx="18.5" cy="3" r="9" />
      <path d={HAND} />
    </svg>
  );
}
