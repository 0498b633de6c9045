import type { Pen } from '../canvas';
import { addElement } from '../dom';
import type { Effect } from '../effects/choreography';
import { inNextFrame } from '../frame-loop';
import type { Stage } from '../stage';
import { progress } from '../timeline';
import { type Geometry, moveTo } from './geometry';

/** All that it shows is moving, so it can be coarser than the pieces. */
const MOST_PIXEL_RATIO = 1.5;
/** How far past the board's sides effects may reach, as a part of its width. */
const BLEED = 0.16;
/** An effect is at full strength until this part of it is left. */
const FADING_PART = 0.35;

/** The canvas for particles and light. It asks for its own frames, so pieces at rest are not painted again with it. */
export class EffectsCanvas {
  readonly #stage: Stage;
  readonly #pen: Pen;
  /** From the board's cells to the canvas's pixels. */
  #transform = new DOMMatrix();
  #effects: Effect[] = [];
  #isPainted = false;

  constructor(stage: Stage, parent: HTMLElement) {
    this.#stage = stage;
    this.#pen = addElement(parent, 'canvas', 'overlay-effects').getContext('2d') as Pen;
  }

  place({ field, boxAt }: Geometry, room: DOMRect): void {
    const { canvas } = this.#pen;
    const ratio = Math.min(MOST_PIXEL_RATIO, devicePixelRatio);
    const bleed = field.width * BLEED;
    const x = Math.round(Math.max(0, field.left - bleed));
    const y = Math.round(Math.max(0, field.top - bleed));
    const width = Math.round(Math.min(room.width, field.right + bleed)) - x;
    const height = Math.round(Math.min(room.height, field.bottom + bleed)) - y;
    moveTo(canvas, { x, y });
    canvas.style.width = `${width}px`;
    const pixels = { width: Math.floor(width * ratio), height: Math.floor(height * ratio) };
    // Setting a size makes a new bitmap, and a large board calls this at every step of a scroll.
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) Object.assign(canvas, pixels);
    const first = boxAt({ x: 0.5, y: 0.5 });
    this.#transform = new DOMMatrix()
      .scale(ratio)
      .translate(first.x - x, first.y - y)
      .scale(first.width);
    this.#draw();
  }

  /** Their starts count from `began`, on the stage's timeline. */
  add(effects: readonly Effect[], began: number): void {
    for (const effect of effects) this.#effects.push({ ...effect, start: began + effect.start });
    this.redraw();
  }

  redraw(): void {
    if (this.#isPainted || this.#effects.length > 0) inNextFrame(this.#draw);
  }

  clear(): void {
    this.#effects = [];
    this.redraw();
  }

  readonly #draw = (): void => {
    const { drawnTime, rate, signal } = this.#stage;
    this.#paint(drawnTime);
    if (this.#effects.length > 0 && rate > 0 && !signal.aborted) inNextFrame(this.#draw);
  };

  #paint(time: number): void {
    const pen = this.#pen;
    if (this.#isPainted) pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
    this.#effects = this.#effects.filter((effect) => progress(effect, time) < 1);
    const begun = this.#effects.filter(({ start }) => start <= time);
    this.#isPainted = begun.length > 0;
    for (const effect of begun) {
      const part = progress(effect, time);
      pen.save();
      pen.setTransform(this.#transform);
      pen.translate(effect.x, effect.y);
      pen.globalAlpha = Math.min(1, (1 - part) / FADING_PART);
      effect.paint(pen, part);
      pen.restore();
    }
  }
}
