import type { Point } from '../../core/cell';
import type { Feedback } from '../../core/contract/cue';
import { addElement } from '../dom';
import type { Answer, Beat, Choreography, Danger, Flight } from '../effects/choreography';
import { afterBoard, afterPaint } from '../frame-loop';
import { prefersStillness } from '../motion';
import type { Stage } from '../stage';
import type { Scene } from '../view';
import { Counters, findCounter } from './counters';
import { addDanger } from './danger';
import { EffectsCanvas } from './effects-canvas';
import { measure } from './geometry';
import { centreOf } from './shapes';
import { addFlight, addFloat, FLIGHT_MS } from './travellers';

const SHAKE: Keyframe[] = ['0 0', '-4px 3px', '4px -3px', '-3px -1px', '2px 2px', '-1px 0', '0 0'].map((translate) => ({
  translate,
}));

const NEEDS_LAYOUT: readonly Beat['kind'][] = ['float', 'flight', 'shake'];

function only<Kind extends Beat['kind']>(kind: Kind, { beats }: Answer): Extract<Beat, { kind: Kind }>[] {
  return beats.filter((beat): beat is Extract<Beat, { kind: Kind }> => beat.kind === kind);
}

/** Reduced motion and "Bold and clear" keep the words, the sounds and the warnings, and have no particles or flights. */
const isCalm = ({ prefs }: Scene): boolean => prefersStillness() || prefs.clear === 'on';

/** Performs a game's choreography for each scene. None of it is done before the pieces have answered a touch. */
export class Performer {
  readonly #stage: Stage;
  readonly #choreography: Choreography;
  readonly #playFeedback: (feedback: Feedback) => void;
  readonly #canvas: EffectsCanvas;
  readonly #travellers: HTMLElement;
  readonly #counters: Counters;
  readonly #showDanger: (danger: Danger | undefined) => void;

  constructor(
    stage: Stage,
    parent: HTMLElement,
    choreography: Choreography,
    playFeedback: (feedback: Feedback) => void,
  ) {
    this.#stage = stage;
    this.#choreography = choreography;
    this.#playFeedback = playFeedback;
    this.#canvas = new EffectsCanvas(stage, parent);
    this.#travellers = addElement(parent, 'div', 'overlay-travellers');
    this.#counters = new Counters(stage);
    this.#showDanger = addDanger(stage, playFeedback);
  }

  /** The board has moved or changed size. What was floating or flying would now be in the wrong place, so it lands at once. */
  place(): void {
    const room = this.#travellers.getBoundingClientRect();
    this.#canvas.place(measure(this.#stage.board, room), room);
    this.#travellers.replaceChildren();
    this.#counters.stopAll();
  }

  show(scene: Scene, last: Scene | undefined): void {
    const { events, state, time } = scene;
    const stage = this.#stage;
    const began = stage.now;
    this.#showDanger(this.#choreography.danger?.(state, time));
    // At a rate of 0 only scenes move the time.
    if (stage.rate === 0) this.#canvas.redraw();
    if (!last || state === last.state) return;
    // An undo takes the clock back, and the move's effects with it.
    const isJump = events.length === 0 && time <= last.time;
    // The counters' texts change at this moment too.
    afterBoard(() => {
      if (stage.signal.aborted) return;
      if (isJump) this.#clear();
      else this.#perform(scene, last, began);
    });
  }

  #perform(scene: Scene, last: Scene, began: number): void {
    const { events, state } = scene;
    const answer = events.length > 0 ? this.#choreography.answer(events, state, last.state) : { beats: [] };
    if (!isCalm(scene)) {
      this.#canvas.add(only('effect', answer), began);
      this.#rollCounters(answer, scene, last);
    }
    if (answer.beats.length > 0) this.#sound(answer, scene);
    if (answer.beats.some(({ kind }) => NEEDS_LAYOUT.includes(kind)))
      afterPaint(() => this.#addElements(answer, scene));
  }

  #clear(): void {
    this.#canvas.clear();
    this.#counters.stopAll();
    this.#travellers.replaceChildren();
    // The undone move may have yet to add some.
    afterPaint(() => this.#travellers.replaceChildren());
  }

  #sound(answer: Answer, scene: Scene): void {
    const landings = isCalm(scene) ? [] : only('flight', answer).filter(({ to }) => typeof to === 'string');
    const counts = landings.map(({ start }, rise) => ({
      sound: 'count' as const,
      start: start + FLIGHT_MS,
      rise: rise % 4,
    }));
    const cues = [...only('sound', answer), ...counts].map((cue) => ({ ...cue, start: (cue.start ?? 0) / scene.rate }));
    if (scene.rate > 0) this.#playFeedback({ cues, size: answer.size });
  }

  #rollCounters(answer: Answer, { readouts }: Scene, last: Scene): void {
    for (const readout of readouts) {
      const before = last.readouts.find(({ counter }) => counter === readout.counter);
      const landings = only('flight', answer).filter(({ to }) => to === readout.counter);
      if (!readout.counter || before?.text === readout.text) continue;
      if (landings.length === 0 && readout.value === undefined) continue;
      const times = landings.length > 0 ? landings.map(({ start }) => start + FLIGHT_MS) : [0];
      this.#counters.roll(readout, before?.value, times);
    }
  }

  /** These need a layout, so all is measured before anything is added. */
  #addElements(answer: Answer, scene: Scene): void {
    const stage = this.#stage;
    if (stage.signal.aborted) return;
    const room = this.#travellers.getBoundingClientRect();
    const { boxAt } = measure(stage.board, room);
    const find = (end: Flight['to']): Point | undefined => {
      if (typeof end !== 'string') return centreOf(boxAt(end));
      const box = findCounter(end)?.getBoundingClientRect();
      return box?.width ? { x: centreOf(box).x - room.x, y: centreOf(box).y - room.y } : undefined;
    };
    const flights = isCalm(scene) ? [] : only('flight', answer);
    const routes = flights.map((flight) => ({ flight, from: find(flight.from), to: find(flight.to) }));
    for (const float of only('float', answer)) {
      addFloat(stage, this.#travellers, float, centreOf(boxAt(float)), answer.size ?? 'plain');
    }
    for (const { flight, from, to } of routes) if (from && to) addFlight(stage, this.#travellers, flight, from, to);
    if (isCalm(scene)) return;
    for (const { start } of only('shake', answer))
      stage.animate(stage.board.box.outline, SHAKE, { delay: start, duration: 280 });
  }
}
