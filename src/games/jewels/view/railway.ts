import { addElement } from '../../../board/dom';
import { animate, animateAway } from '../../../board/motion';
import type { Scene } from '../../../board/view';
import { stationName } from '../display';
import * as t from '../locales/game';
import { LAST_STATION, scoreAt, swapLimit } from '../rules/modes';
import type { JewelsEvent, State } from '../rules/state';

/** Over before the next wave can come. */
const ALONG = { duration: 350, easing: 'ease-in-out' };
const THROUGH = { ...ALONG, duration: 1400 };
const WARNING_TIME = 10_000;

const along = (part: number): string => `translateX(${part * 100}%)`;

/** The stretch of line in view, and the fraction of it that is behind the train. */
interface Leg {
  readonly from: string;
  readonly to: string;
  readonly part: number;
}

function legOf({ config, score, swaps, level }: State): Leg {
  if (config.mode === 'daily')
    return { from: '', to: t.targetSign({ score: config.target }), part: Math.min(1, score / config.target) };
  if (config.mode === 'thirty')
    return { from: '', to: t.swapsSign({ count: swapLimit(config) }), part: swaps / swapLimit(config) };
  const next = config.mode === 'relaxed' ? Math.min(level, LAST_STATION) : level;
  const [start, end] = [scoreAt(config, next - 1), scoreAt(config, next)];
  const part = Math.min(1, (score - start) / (end - start));
  return { from: stationName(next - 1), to: t.stationSign({ station: stationName(next), score: end }), part };
}

/** A scene has no time, but its countdown says when it next ticks. */
const isTimeShort = ({ state: { deadline }, readouts }: Scene<State, JewelsEvent>): boolean =>
  deadline !== undefined && readouts.some(({ until }) => until !== undefined && deadline - until < WARNING_TIME);

/** The scene above the board. It repeats what the readouts and the status line say, so screen readers skip it. */
export class Railway {
  readonly #element: HTMLElement;
  readonly #land: HTMLElement;
  readonly #run: HTMLElement;
  readonly #train: HTMLElement;
  readonly #from: HTMLElement;
  readonly #to: HTMLElement;
  #state: State | undefined;
  #part = 0;
  #passing: Animation | undefined;

  constructor(parent: HTMLElement) {
    this.#element = addElement(parent, 'div', 'jewels-railway');
    this.#element.setAttribute('aria-hidden', 'true');
    this.#land = addElement(this.#element, 'div', 'jewels-land');
    addElement(this.#element, 'div', 'jewels-station');
    this.#run = addElement(this.#element, 'div', 'jewels-run');
    this.#train = addElement(this.#run, 'div', 'jewels-train');
    const signs = addElement(this.#element, 'div', 'jewels-signs');
    this.#from = addElement(signs, 'span');
    this.#to = addElement(signs, 'span');
  }

  show(scene: Scene<State, JewelsEvent>): void {
    const { state, events } = scene;
    this.#element.classList.toggle('jewels-late', isTimeShort(scene));
    if (state.score === this.#state?.score && state.swaps === this.#state.swaps) return;
    const { from, to, part } = legOf(state);
    const hasArrived = events.some(({ kind }) => kind === 'arrive');
    if (hasArrived) this.#arrive(stationName(state.level - 1));
    if (events.length > 0) this.#puff();
    this.#travel(part, events.length === 0 ? 'jump' : hasArrived && part < 1 ? 'through' : 'along');
    this.#land.style.setProperty('--station', String(state.level - 1));
    this.#from.textContent = from;
    this.#to.textContent = to;
    this.#state = state;
  }

  /** Through a station, the train leaves on the right and comes in again on the left, to wherever it has got by then. */
  #travel(part: number, way: 'jump' | 'along' | 'through'): void {
    const from = { transform: along(this.#part), offset: 0 };
    this.#part = part;
    this.#run.style.transform = along(part);
    if (way === 'through') {
      const frames = [from, { transform: along(1.9), offset: 0.5 }, { transform: along(-0.7), offset: 0.5 }];
      this.#passing = animate(this.#run, frames, THROUGH);
    } else if (way === 'along' && this.#passing?.playState !== 'running') animate(this.#run, [from], ALONG);
  }

  #puff(): void {
    const frames = [
      { transform: 'scale(0.4)', opacity: 0.95 },
      { transform: 'translate(-220%, -170%) scale(1.8)', opacity: 0 },
    ];
    animateAway(addElement(this.#train, 'div', 'jewels-steam'), frames, { duration: 900, easing: 'ease-out' });
  }

  #arrive(name: string): void {
    animate(this.#land, [{ transform: 'translateX(37.5%)' }, { transform: 'none' }], THROUGH);
    const sign = addElement(this.#element, 'div', 'jewels-arrival');
    sign.textContent = name;
    const shown = { transform: 'none', opacity: 1 };
    const frames = [
      { transform: 'scale(0.6)', opacity: 0 },
      { ...shown, offset: 0.1 },
      { ...shown, offset: 0.85 },
      { ...shown, opacity: 0 },
    ];
    animateAway(sign, frames, { duration: 1800 });
  }
}
