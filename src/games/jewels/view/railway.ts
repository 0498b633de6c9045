import type { Stage } from '../../../board/stage';
import './railway.css';
import './regions.css';
import { addElement } from '../../../board/dom';
import type { Scene } from '../../../board/view';
import { placeName } from '../display';
import * as t from '../locales/game';
import { LAST_STATION, regionAt, scoreAt, swapLimit } from '../rules/modes';
import { goalPart, type JewelsEvent, type State } from '../rules/state';

/** Over before the next wave can come. */
const ALONG = { duration: 350, easing: 'ease-in-out' };
const THROUGH = { ...ALONG, duration: 1400 };
const WARNING_TIME = 10_000;
/** How many times Calm's land moves on by its overhang within one region. */
const STRIDES = 3;

const along = (part: number): string => `translateX(${part * 100}%)`;

/** Through a station, the train leaves on the right and comes in again on the left. */
const WRAP_ROUND = [1.9, -0.7].map((part) => ({ transform: along(part), offset: 0.5 }));

/** The stretch of line in view, and the fraction of it that is behind the train. */
interface Leg {
  readonly from: string;
  readonly to: string;
  readonly part: number;
}

function legOf(state: State): Leg {
  const { config, score, swaps, level } = state;
  if (config.mode === 'stop') return { from: '', to: t.scoreSign({ score }), part: goalPart(state) };
  if (config.mode === 'daily')
    return { from: '', to: t.targetSign({ score: config.target }), part: Math.min(1, score / config.target) };
  if (config.mode === 'thirty')
    return { from: '', to: t.swapsSign({ count: swapLimit(config) }), part: swaps / swapLimit(config) };
  const next = config.mode === 'relaxed' ? Math.min(level, LAST_STATION) : level;
  const start = scoreAt(config, next - 1);
  const end = scoreAt(config, next);
  const part = Math.min(1, (score - start) / (end - start));
  return {
    from: placeName(config, next - 1),
    to: t.stationSign({ station: placeName(config, next), score: end }),
    part,
  };
}

const isTimeShort = ({ state: { deadline = Infinity }, time }: Scene<State, JewelsEvent>): boolean =>
  deadline - time <= WARNING_TIME;

function puffSteam(stage: Stage, train: HTMLElement): void {
  const frames = [
    { transform: 'scale(0.4)', opacity: 0.95 },
    { transform: 'translate(-220%, -170%) scale(1.8)', opacity: 0 },
  ];
  stage.animateAway(addElement(train, 'div', 'jewels-steam'), frames, { duration: 900, easing: 'ease-out' });
}

function showArrival(stage: Stage, railway: HTMLElement, name: string): void {
  const sign = addElement(railway, 'div', 'jewels-arrival');
  sign.textContent = name;
  const frames = [
    { transform: 'scale(0.6)', opacity: 0 },
    { transform: 'none', opacity: 1, offset: 0.1 },
    { transform: 'none', opacity: 1, offset: 0.85 },
    { transform: 'none', opacity: 0 },
  ];
  stage.animateAway(sign, frames, { duration: 1800 });
}

/** Moves the land by up to its overhang, to where it already stands. */
function slide(stage: Stage, land: HTMLElement, strides: number, timing: KeyframeAnimationOptions): void {
  stage.animate(land, [{ transform: along(0.375 * Math.min(1, strides)) }, { transform: 'none' }], timing);
}

/** Leaves a copy of the land in front of it, which fades to show the next region. */
function fadeFrom(stage: Stage, land: HTMLElement): void {
  const copy = land.cloneNode() as HTMLElement;
  land.after(copy);
  stage.animateAway(copy, [{ opacity: 1 }, { opacity: 0 }], THROUGH);
}

/** Fills the scene above the board, and returns its update. It repeats the readouts, so screen readers skip it. */
export function addRailway(
  stage: Stage,
  railway: HTMLElement,
  first: State,
): (scene: Scene<State, JewelsEvent>) => void {
  railway.setAttribute('aria-hidden', 'true');
  const land = addElement(railway, 'div', 'jewels-land');
  const isCalm = first.config.mode === 'calm';
  // It has no size, but has the next region's picture fetched before the train gets there.
  const ahead = addElement(railway, 'div');
  const showRegion = ({ level }: State): void => {
    land.dataset.region = regionAt(level - 1);
    ahead.dataset.region = regionAt(level);
  };
  if (isCalm) showRegion(first);
  addElement(railway, 'div', 'jewels-station');
  const run = addElement(railway, 'div', 'jewels-run');
  const train = addElement(run, 'div', 'jewels-train');
  const signs = addElement(railway, 'div', 'jewels-signs');
  const toSign = addElement(signs, 'span');
  const fromSign = addElement(signs, 'span');
  let shown: State | undefined;
  let passing: Animation | undefined;

  return (scene) => {
    const { state, events } = scene;
    railway.classList.toggle('jewels-late', isTimeShort(scene));
    if (state.score === shown?.score && state.swaps === shown.swaps) return;
    const partBefore = shown ? legOf(shown).part : 0;
    const hasArrived = events.some(({ kind }) => kind === 'arrive');
    shown = state;
    const { from, to, part } = legOf(state);
    const start = { transform: run.style.transform, offset: 0 };
    run.style.transform = along(part);
    if (isCalm && hasArrived) fadeFrom(stage, land);
    if (isCalm) showRegion(state);
    land.style.setProperty('--station', String(isCalm ? part * STRIDES : state.level - 1));
    fromSign.textContent = from;
    toSign.textContent = to;
    if (events.length === 0) return;
    puffSteam(stage, train);
    if (hasArrived) {
      slide(stage, land, 1, THROUGH);
      showArrival(stage, railway, placeName(state.config, state.level - 1));
    } else if (isCalm && passing?.playState !== 'running') slide(stage, land, (part - partBefore) * STRIDES, ALONG);
    if (hasArrived && part < 1) passing = stage.animate(run, [start, ...WRAP_ROUND], THROUGH);
    else if (passing?.playState !== 'running') stage.animate(run, [start], ALONG);
  };
}
