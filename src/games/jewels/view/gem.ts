import { animate, animateAway, EASE_OUT, SPRING, translation } from '../../../board/motion';
import type { Point } from '../../../core/cell';
import { BLAST, CROSS, type Jewel, powerOf } from '../board';
import { BOUNCE_TIME, FALL_TIMES, POP_TIME, SWAP_TIME } from '../timing';
import { kindName } from '../words';

/** Distance grows as the square of time, so jewels falling different ways keep in step. */
const FREE_FALL = 'cubic-bezier(0.33, 0, 0.67, 0.33)';
const BOUNCE = 0.07;

export interface Gem {
  readonly element: HTMLElement;
  jewel: Jewel;
  at: Point;
  travel?: Animation;
}

/** A keyframe, at so many milliseconds from now. */
type Stop = { readonly time: number; readonly transform: string; readonly easing?: string };

const framesOf = (stops: readonly Stop[], duration: number): Keyframe[] =>
  stops.map(({ time, ...frame }) => ({ ...frame, offset: time / duration }));

export const seenAt = ({ element, at, travel }: Gem): string =>
  travel?.playState === 'running' ? getComputedStyle(element).transform : translation(at);

export function dress(gem: Gem, jewel: Jewel): void {
  const power = powerOf(jewel) === BLAST ? ' jewels-blast' : powerOf(jewel) === CROSS ? ' jewels-cross' : '';
  gem.jewel = jewel;
  gem.element.className = `tile jewels-gem jewels-${kindName(jewel)}${power}`;
}

export function place(gem: Gem, at: Point): void {
  gem.travel?.cancel();
  gem.at = at;
  gem.element.style.transform = translation(at);
}

/** Puts a gem on a point, and shows it going there by way of these stops. */
export function send(gem: Gem, to: Point, stops: readonly Stop[], duration: number): void {
  place(gem, to);
  gem.travel = animate(gem.element, [...framesOf(stops, duration), { transform: translation(to) }], { duration });
}

/** Springs a gem home, by way of the given points. */
export function spring(gem: Gem, to: Point, via: readonly Point[]): void {
  const stops = [seenAt(gem), ...via.map(translation)].map((transform, index) => ({
    time: index * SWAP_TIME,
    transform,
    easing: index === via.length ? SPRING : EASE_OUT,
  }));
  send(gem, to, stops, via.length * SWAP_TIME + 170);
}

export function drop(gem: Gem, to: Point, opening: readonly Stop[], held: string, fallsAt: number, rows: number): void {
  const landsAt = fallsAt + FALL_TIMES[rows];
  const stops = [
    ...opening,
    { time: fallsAt, transform: held, easing: FREE_FALL },
    { time: landsAt, transform: translation(to), easing: 'ease-out' },
    {
      time: landsAt + BOUNCE_TIME / 2,
      transform: translation({ x: to.x, y: to.y - (rows && BOUNCE) }),
      easing: 'ease-in',
    },
  ];
  send(gem, to, stops, landsAt + BOUNCE_TIME);
}

/** Swells and vanishes, or slips into the special that it helps to make. */
export function pop(gem: Gem, opening: readonly Stop[], into: Point | undefined): void {
  const { time, transform } = opening[opening.length - 1];
  const ending = into
    ? [{ time: time + POP_TIME, transform: `${translation(into)} scale(0.6)` }]
    : [
        { time: time + POP_TIME / 3, transform: `${transform} scale(1.2)` },
        { time: time + POP_TIME, transform: `${transform} scale(0.01)` },
      ];
  gem.travel?.cancel();
  animateAway(gem.element, framesOf([...opening, ...ending], time + POP_TIME), { duration: time + POP_TIME });
}
