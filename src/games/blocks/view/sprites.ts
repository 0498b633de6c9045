import { PALETTE } from '../../../core/palette';
import { COLOURS } from '../colours';
import { RUBBLE } from '../rules/stack';

/** A tile is a carriage with one window, which is lit while it travels. A ghost is where it will stop. */
export type Look = 'dark' | 'lit' | 'ghost' | 'hint';

type Pen = CanvasRenderingContext2D;

const SHADE = '#111B27';
const LAMP = '#FFFBF3';

function fillBox(pen: Pen, colour: string, alpha: number, [x, y, width, height, radius]: readonly number[]): void {
  pen.fillStyle = colour;
  pen.globalAlpha = alpha;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

function paintCarriage(pen: Pen, letter: string, isLit: boolean): void {
  const colour = COLOURS[letter];
  fillBox(pen, colour, 1, [3, 3, 94, 94, 20]);
  fillBox(pen, SHADE, 0.25, [3, 3, 94, 94, 20]);
  fillBox(pen, colour, 1, [3, 3, 94, 83, 20]);
  if (letter === RUBBLE) {
    fillBox(pen, SHADE, 0.3, [3, 43, 94, 6, 0]);
    fillBox(pen, SHADE, 0.3, [34, 3, 6, 40, 0]);
    fillBox(pen, SHADE, 0.3, [60, 49, 6, 37, 0]);
  } else if (isLit) fillBox(pen, colour === PALETTE.cream ? PALETTE.amber : LAMP, 1, [24, 20, 52, 34, 11]);
  else fillBox(pen, SHADE, 0.36, [24, 20, 52, 34, 11]);
}

function paintGhost(pen: Pen, letter: string): void {
  fillBox(pen, COLOURS[letter], 0.14, [8, 8, 84, 84, 17]);
  pen.globalAlpha = 0.9;
  pen.strokeStyle = COLOURS[letter];
  pen.lineWidth = 7;
  pen.stroke();
}

/** A diamond, small enough to show inside a ghost that has found the place. */
function paintHint(pen: Pen): void {
  fillBox(pen, LAMP, 0.06, [6, 6, 88, 88, 18]);
  pen.globalAlpha = 0.8;
  pen.strokeStyle = LAMP;
  pen.lineWidth = 4;
  pen.setLineDash([10, 10]);
  pen.stroke();
  pen.translate(50, 50);
  pen.rotate(Math.PI / 4);
  fillBox(pen, LAMP, 1, [-15, -15, 30, 30, 6]);
}

/** Tiles painted once at one size, so that a frame is only copies. */
export class Sprites {
  readonly #made = new Map<string, HTMLCanvasElement>();

  constructor(readonly size: number) {}

  get(look: Look, letter: string): HTMLCanvasElement {
    const sprite = this.#made.get(look + letter) ?? this.#paint(look, letter);
    this.#made.set(look + letter, sprite);
    return sprite;
  }

  #paint(look: Look, letter: string): HTMLCanvasElement {
    const sprite = document.createElement('canvas');
    sprite.width = sprite.height = this.size;
    const pen = sprite.getContext('2d');
    if (!pen) return sprite;
    pen.scale(this.size / 100, this.size / 100);
    if (look === 'hint') paintHint(pen);
    else if (look === 'ghost') paintGhost(pen, letter);
    else paintCarriage(pen, letter, look === 'lit');
    return sprite;
  }
}
