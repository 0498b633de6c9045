import Hammer from 'hammerjs';
import type { Point } from '../../core/cell';
import type { PanZoom } from '../../core/contract/controls';

/** How much the gap between two fingers must change before they zoom. */
const PINCH_SLOP = 0.1;

/** The fingers that the game is following. */
interface Fingers {
  /** For each, whether it has gone further than a tap may drift. */
  strayed(): boolean[];
  cancel(): void;
}

/** Sends a `panzoom` event to the movable board under a pan or a pinch, until the signal is aborted. */
export function listenToPanZoom(surface: HTMLElement, fingers: Fingers, signal: AbortSignal): void {
  if (signal.aborted) return;
  const hammer = new Hammer.Manager(surface, { touchAction: 'none', inputClass: Hammer.PointerEventInput });
  let movable: HTMLElement | null = null;
  /** How far the present touches have moved it, once they have begun to. */
  let panned: Point | undefined;
  let pinched = 1;
  hammer.on('hammer.input', ({ isFirst, eventType, scale, srcEvent }) => {
    if (isFirst) {
      movable = null;
      panned = undefined;
    }
    if (eventType !== Hammer.INPUT_START) return;
    movable ??= (srcEvent.target as Element).closest('[data-panzoom]');
    pinched = scale;
  });
  // Hammer measures from where the first finger landed, and would take the second of two thumbs for a pan.
  const enable = (): boolean => {
    const strayed = fingers.strayed();
    const isEnough = strayed.length > 1 || movable?.dataset.panzoom === 'swipe';
    return !!panned || (!!movable && isEnough && strayed.includes(true));
  };
  const pan = new Hammer.Pan({ enable, pointers: 0, threshold: 0 });
  hammer.add([pan, new Hammer.Pinch({ enable, threshold: PINCH_SLOP }).recognizeWith(pan)]);
  hammer.on('pan pinch', ({ type, eventType, pointers, center, deltaX, deltaY, scale }) => {
    fingers.cancel();
    const detail: PanZoom = {
      by: { x: deltaX - (panned?.x ?? 0), y: deltaY - (panned?.y ?? 0) },
      scale: type === 'pinch' ? scale / pinched : 1,
      centre: center,
      isPinching: pointers.length > 1 && eventType === Hammer.INPUT_MOVE,
    };
    panned = { x: deltaX, y: deltaY };
    if (type === 'pinch') pinched = scale;
    movable?.dispatchEvent(new CustomEvent('panzoom', { detail }));
  });
  signal.addEventListener('abort', () => hammer.destroy());
}
