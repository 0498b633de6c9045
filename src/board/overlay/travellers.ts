// Words that float and things that fly. They are elements, since they leave the board, and the browser moves them.
import type { Point } from '../../core/cell';
import type { MoveSize } from '../../core/contract/cue';
import { addElement } from '../dom';
import { SPRING } from '../easing';
import type { Flight, Float } from '../effects/choreography';
import { prefersStillness } from '../motion';
import type { Stage } from '../stage';
import { moveTo } from './geometry';

export const FLIGHT_MS = 480;

const FLOAT_MS: Readonly<Record<MoveSize, number>> = { plain: 650, good: 800, great: 1100 };
const RISING: Keyframe[] = [
  { transform: 'scale(0.4)', opacity: 0, easing: SPRING },
  { transform: 'translateY(-8px)', opacity: 1, offset: 0.22 },
  { transform: 'translateY(-24px)', opacity: 1, offset: 0.75 },
  { transform: 'translateY(-40px)', opacity: 0 },
];
const STILL: Keyframe[] = [{ opacity: 1 }, { opacity: 1, offset: 0.8 }, { opacity: 0 }];
const FAN = 24;
/** Half the width of a letter, in ems. Measuring the words would need another layout. */
const HALF_LETTER = 0.3;
/** In CSS pixels. Earlier words that are this near give way, or neither could be read. */
const CROWDED = 44;

/** Words are kept within the room's sides. With reduced motion they stand still, and only fade. */
export function addFloat(stage: Stage, layer: HTMLElement, { text, start }: Float, at: Point, size: MoveSize): void {
  for (const earlier of layer.querySelectorAll<HTMLElement>('.board-float')) {
    if (Math.abs(parseFloat(earlier.style.top) - at.y) < CROWDED) earlier.remove();
  }
  const words = addElement(layer, 'div', 'board-float');
  const length = Math.max(...text.split('\n').map((line) => line.length));
  const margin = `${length * HALF_LETTER}em`;
  words.textContent = text;
  words.dataset.size = size;
  words.style.top = `${at.y}px`;
  words.style.left = `clamp(${margin}, ${at.x}px, 100% - ${margin})`;
  words.style.setProperty('--length', String(length));
  if (prefersStillness()) words.animate(STILL, FLOAT_MS[size]).addEventListener('finish', () => words.remove());
  else stage.animateAway(words, RISING, { delay: start, duration: FLOAT_MS[size] });
}

/** It lifts off and swings aside, and then hurries in. */
export function addFlight(stage: Stage, layer: HTMLElement, { look, start }: Flight, from: Point, to: Point): void {
  const flier = addElement(layer, 'div', 'icon' in look ? 'board-flier' : 'board-flier board-spark');
  flier.style.background = 'icon' in look ? `url("${look.icon}") center / contain` : look.colour;
  moveTo(flier, from);
  const x = to.x - from.x;
  const y = to.y - from.y;
  // Those that leave one place together fan out, since each has a start of its own.
  const aside = `${FAN * Math.sin(start)}px, ${FAN * Math.cos(start)}px`;
  const frames = [
    { transform: 'translate(0, 0) scale(0.6)', opacity: 0 },
    { transform: 'translate(0, 0) scale(1)', opacity: 1, offset: 0.04, easing: 'ease-out' },
    { transform: `translate(${aside}) scale(1.25)`, offset: 0.2, easing: 'cubic-bezier(0.3, 0.1, 0.7, 0.7)' },
    { transform: `translate(${x}px, ${y}px) scale(0.9)`, opacity: 1, offset: 0.96 },
    { transform: `translate(${x}px, ${y}px) scale(0.5)`, opacity: 0 },
  ];
  stage.animateAway(flier, frames, { delay: start, duration: FLIGHT_MS });
}
