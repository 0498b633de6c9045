import { addElement } from '../../../board/dom';
import { addLayer } from '../../../board/frame';
import { prefersStillness } from '../../../board/motion';
import { SIDE } from '../rules/board';
import { controls, type GestureState } from '../controls';
import type { Event, State } from '../rules/state';
import { Effects } from './effects';
import { type Gem, poseAt } from './paths';
import { Gems } from './pieces';
import { followHand, springBack } from './handling';
import { Sprites } from './sprites';

const HELD_SCALE = 1.14;

/** The jewels, on a canvas: as 64 animated elements, a big cascade drops frames. It paints only while something moves. */
export class Stage {
  readonly #canvas: HTMLCanvasElement;
  readonly #effects: Effects;
  readonly #gems: Gems;
  readonly #sprites = new Sprites(() => this.#request());
  readonly #observer = new ResizeObserver(([{ contentRect }]) => this.#resize(contentRect.width));
  #state: State | undefined;
  #gesture = controls.idle;
  #frame: number | undefined;

  constructor(field: HTMLElement) {
    this.#canvas = addElement(addLayer(field), 'canvas');
    this.#effects = new Effects(addLayer(field));
    this.#gems = new Gems(this.#effects);
    this.#observer.observe(field);
  }

  show(state: State, events: readonly Event[], gesture: GestureState): void {
    const now = performance.now();
    if (state !== this.#state) this.#gems.show(state.board, events, now);
    if (gesture.refused && gesture.refused !== this.#gesture.refused)
      springBack(this.#gems.standing, gesture.refused, state, now);
    followHand(this.#gems.standing, gesture, state, now);
    this.#state = state;
    this.#gesture = gesture;
    this.#request();
  }

  destroy(): void {
    this.#observer.disconnect();
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
  }

  #resize(width: number): void {
    this.#canvas.width = this.#canvas.height = Math.max(SIDE, Math.round(width * devicePixelRatio));
    this.#paint();
  }

  #request(): void {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      this.#paint();
    });
  }

  #paint(): void {
    const pen = this.#canvas.getContext('2d');
    if (!pen) return;
    // For reduced motion, every path has already come to its end.
    const now = prefersStillness() ? Infinity : performance.now();
    const size = this.#canvas.width / SIDE;
    const { standing, leaving } = this.#gems;
    const held = this.#gesture.holds.map(({ cell }) => standing[cell]);
    const picked = this.#gesture.selected ?? this.#gesture.early?.from;
    pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    if (picked !== undefined) paintPick(pen, standing[picked], size, now);
    for (const gem of [...leaving, ...standing]) if (!held.includes(gem)) this.#paintGem(pen, gem, size, now, 1);
    for (const gem of held) this.#paintGem(pen, gem, size, now, HELD_SCALE);
    const isLit = this.#effects.paint(pen, size, now);
    if (isLit || this.#gems.isMoving(now)) this.#request();
  }

  #paintGem(pen: CanvasRenderingContext2D, gem: Gem, size: number, now: number, swell: number): void {
    const { x, y, scale } = poseAt(gem, now);
    const sprite = this.#sprites.of(gem.jewel, Math.round(size));
    if (!sprite || scale <= 0 || y <= -1) return;
    const side = sprite.width * scale * swell;
    pen.drawImage(sprite, Math.round((x + 0.5) * size - side / 2), Math.round((y + 0.5) * size - side / 2), side, side);
  }
}

function paintPick(pen: CanvasRenderingContext2D, gem: Gem, size: number, now: number): void {
  const { x, y } = poseAt(gem, now);
  pen.fillStyle = '#ffffff2e';
  pen.strokeStyle = '#fff';
  pen.lineWidth = size * 0.05;
  pen.beginPath();
  pen.roundRect((x + 0.03) * size, (y + 0.03) * size, size * 0.94, size * 0.94, size * 0.2);
  pen.fill();
  pen.stroke();
}
