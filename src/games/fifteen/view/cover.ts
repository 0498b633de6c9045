import { addElement } from '../../../board/dom';
import * as t from '../locales/game';

/** Peek held for longer than this shows the picture only until it is let go. */
const HOLD_MS = 400;

type CoverMode = 'off' | 'guard' | 'peek';

/**
 * Adds Peek, and a cover that lies over the board during a peek or the opening shuffle. A touch removes the cover and
 * makes no move. Keys and screen readers reach the buttons beneath, so their moves always count. Returns its setter.
 */
export function addCover(
  root: HTMLElement,
  field: HTMLElement,
  signal: AbortSignal,
  onLeave: () => void,
): (mode: CoverMode) => void {
  const cover = addElement(field, 'div', 'fifteen-cover');
  const peek = Object.assign(addElement(root, 'button', 'fifteen-peek'), { type: 'button', textContent: t.peek() });
  let pressedAt = 0;

  function setMode(mode: CoverMode): void {
    const wasOn = cover.dataset.mode === 'guard' || cover.dataset.mode === 'peek';
    cover.dataset.mode = mode;
    peek.setAttribute('aria-pressed', String(mode === 'peek'));
    if (wasOn) onLeave();
  }
  const togglePeek = (): void => setMode(cover.dataset.mode === 'peek' ? 'off' : 'peek');

  cover.dataset.noPlay = '';
  // Without this, the touch that removes the cover would also click the tile beneath it.
  cover.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  peek.onpointerdown = ({ timeStamp }) => {
    pressedAt = timeStamp;
    togglePeek();
  };
  peek.onpointerup = peek.onpointercancel = ({ timeStamp }) => timeStamp - pressedAt > HOLD_MS && setMode('off');
  peek.addEventListener('click', ({ detail }) => detail === 0 && togglePeek());
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, ({ target }) => target !== peek && setMode('off'), { capture: true, signal });
  setMode('off');
  return setMode;
}
