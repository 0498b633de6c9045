import { addElement } from '../../../board/dom';

/** Peek held for longer than this shows the picture only until it is let go. */
const HOLD_MS = 400;

/**
 * Lies over the board while the tiles cannot be seen: in the opening shuffle, and during a peek at the whole picture.
 * A touch lifts it and makes no move. Keys and screen readers reach the buttons beneath, so their moves always count.
 */
export class Cover {
  readonly #element: HTMLElement;
  readonly #peek: HTMLButtonElement;
  readonly #lifted: () => void;
  readonly #listening = new AbortController();
  #mode: 'off' | 'guard' | 'peek' = 'off';

  constructor(root: HTMLElement, field: HTMLElement, lifted: () => void) {
    this.#lifted = lifted;
    this.#element = addElement(field, 'div', 'fifteen-cover');
    this.#element.dataset.noPlay = '';
    // Or the touch that lifted it would go on to click the tile beneath.
    this.#element.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
    this.#peek = addElement(root, 'button', 'fifteen-peek');
    this.#peek.type = 'button';
    this.#peek.textContent = 'Peek';
    this.#listenToPeek();
    const liftUnlessPeek = ({ target }: Event): void => {
      if (target !== this.#peek) this.lift();
    };
    for (const type of ['pointerdown', 'keydown']) {
      addEventListener(type, liftUnlessPeek, { capture: true, signal: this.#listening.signal });
    }
    this.#set('off');
  }

  guard(): void {
    this.#set('guard');
  }

  lift(): void {
    if (this.#mode === 'off') return;
    this.#set('off');
    this.#lifted();
  }

  destroy(): void {
    this.#listening.abort();
  }

  #togglePeek(): void {
    const wasPeeking = this.#mode === 'peek';
    this.lift();
    if (!wasPeeking) this.#set('peek');
  }

  #listenToPeek(): void {
    let pressedAt = 0;
    const release = ({ timeStamp }: Event): void => {
      if (timeStamp - pressedAt > HOLD_MS) this.lift();
    };
    this.#peek.addEventListener('pointerdown', ({ timeStamp }) => {
      pressedAt = timeStamp;
      this.#togglePeek();
    });
    this.#peek.addEventListener('pointerup', release);
    this.#peek.addEventListener('pointercancel', release);
    this.#peek.addEventListener('click', ({ detail }) => detail === 0 && this.#togglePeek());
  }

  #set(mode: 'off' | 'guard' | 'peek'): void {
    this.#mode = mode;
    this.#element.dataset.mode = mode;
    this.#peek.setAttribute('aria-pressed', String(mode === 'peek'));
  }
}
