import { PALETTE } from '../../../core/palette';
import { COLOURS } from '../colours';
import { RUBBLE } from '../rules/stack';

/** A tile is a carriage with one window, which is lit while it travels. A ghost is where it will stop. */
export type Look = 'dark' | 'lit' | 'ghost' | 'hint';

type Pen = CanvasRenderingContext2D;

const SHADE = '#111B27';
const LAMP = '#FFFBF3';

function fillBox(context: Pen, colour: string, alpha: number, [x, y, width, height, radius]: readonly number[]): void {
  context.fillStyle = colour;
  context.globalAlpha = alpha;
  context.beginPath();
  context.roundRect(x, y, width, height, radius);
  context.fill();
}

function paintTile(context: Pen, letter: string, isLit: boolean): void {
  const colour = COLOURS[letter];
  fillBox(context, colour, 1, [3, 3, 94, 94, 20]);
  fillBox(context, SHADE, 0.25, [3, 3, 94, 94, 20]);
  fillBox(context, colour, 1, [3, 3, 94, 83, 20]);
  if (letter === RUBBLE) {
    fillBox(context, SHADE, 0.3, [3, 43, 94, 6, 0]);
    fillBox(context, SHADE, 0.3, [34, 3, 6, 40, 0]);
    fillBox(context, SHADE, 0.3, [60, 49, 6, 37, 0]);
  } else if (isLit) fillBox(context, colour === PALETTE.cream ? PALETTE.amber : LAMP, 1, [24, 20, 52, 34, 11]);
  else fillBox(context, SHADE, 0.36, [24, 20, 52, 34, 11]);
}

function paintGhost(context: Pen, letter: string): void {
  fillBox(context, COLOURS[letter], 0.14, [8, 8, 84, 84, 17]);
  context.globalAlpha = 0.9;
  context.strokeStyle = COLOURS[letter];
  context.lineWidth = 7;
  context.stroke();
}

/** A diamond, small enough to show inside a ghost that has found the place. */
function paintHint(context: Pen): void {
  fillBox(context, LAMP, 0.06, [6, 6, 88, 88, 18]);
  context.globalAlpha = 0.8;
  context.strokeStyle = LAMP;
  context.lineWidth = 4;
  context.setLineDash([10, 10]);
  context.stroke();
  context.translate(50, 50);
  context.rotate(Math.PI / 4);
  fillBox(context, LAMP, 1, [-15, -15, 30, 30, 6]);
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
    const context = sprite.getContext('2d');
    if (!context) return sprite;
    context.scale(this.size / 100, this.size / 100);
    if (look === 'hint') paintHint(context);
    else if (look === 'ghost') paintGhost(context, letter);
    else paintTile(context, letter, look === 'lit');
    return sprite;
  }
}
