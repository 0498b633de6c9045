import { addElement } from '../../../board/dom';
import type { Leg } from '../../../board/effects/choreography';
import type { Scene } from '../../../board/view';
import { placeName } from '../display';
import * as t from '../locales/game';
import { LAST_STATION, regionAt, scoreAt, swapLimit } from '../rules/modes';
import type { JewelsEvent, State } from '../rules/state';

const WARNING_TIME = 10_000;

/** Modes that are counted in swaps have no stations of their own. */
export const hasStations = ({ config }: State): boolean => swapLimit(config) === Infinity;

/** The way to the next station, whose number it has. */
export function nextLeg({ config, score, level }: State): Leg {
  const number = config.mode === 'relaxed' ? Math.min(level, LAST_STATION) : level;
  const start = scoreAt(config, number - 1);
  const part = Math.min(1, (score - start) / (scoreAt(config, number) - start));
  return { number, part, region: config.mode === 'calm' ? regionAt(number - 1) : undefined };
}

/** Adds the strip that says how far the next station is, and returns its update. Screen readers have the readouts. */
export function addSigns(parent: HTMLElement): (scene: Scene<State, JewelsEvent>) => void {
  const signs = addElement(parent, 'div', 'jewels-signs');
  signs.setAttribute('aria-hidden', 'true');
  const line = addElement(signs, 'i');
  const toSign = addElement(signs, 'span');
  const fromSign = addElement(signs, 'span');
  let shownScore: number | undefined;
  return ({ state, time }) => {
    const { config, score, deadline = Infinity } = state;
    signs.classList.toggle('jewels-late', deadline - time <= WARNING_TIME);
    if (score === shownScore) return;
    shownScore = score;
    const { number, part } = nextLeg(state);
    line.style.scale = `${part} 1`;
    fromSign.textContent = placeName(config, number - 1);
    toSign.textContent = t.stationSign({ station: placeName(config, number), score: scoreAt(config, number) });
  };
}
