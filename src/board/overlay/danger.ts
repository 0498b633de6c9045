import type { Feedback } from '../../core/contract/cue';
import { addElement } from '../dom';
import type { Danger } from '../effects/choreography';
import { afterBoard } from '../frame-loop';
import type { Stage } from '../stage';
import { findCounter } from './counters';

const PULSE: Keyframe[] = [{ opacity: 1, offset: 0.15 }];
/** Longer than a third of a second, and never begun again midway, so that quick moves cannot make it flash. */
const PULSE_MS = 520;

/** Adds a red rim to the board, and returns its update. It pulses at each beat and is still between, so it costs no frames. */
export function addDanger(
  stage: Stage,
  playFeedback: (feedback: Feedback) => void,
): (danger: Danger | undefined) => void {
  const rim = addElement(stage.board.box.outline, 'div', 'board-danger');
  let shown: Danger | undefined;
  let pulse: Animation | undefined;
  let isFirst = true;
  const mark = (danger: Danger | undefined, isOn: boolean): void => {
    if (danger?.counter) findCounter(danger.counter)?.toggleAttribute('data-danger', isOn);
  };
  stage.signal.addEventListener('abort', () => mark(shown, false));

  return (danger) => {
    const last = shown;
    const isHeard = !isFirst;
    isFirst = false;
    if (danger?.beat === last?.beat && danger?.counter === last?.counter) return;
    shown = danger;
    afterBoard(() => {
      if (stage.signal.aborted) return;
      rim.classList.toggle('board-danger-on', danger !== undefined);
      mark(last, false);
      mark(danger, true);
      if (!danger || !isHeard) return;
      if (pulse?.playState !== 'running') pulse = stage.animate(rim, PULSE, { duration: PULSE_MS });
      playFeedback({ cues: [{ sound: danger.sound }] });
    });
  };
}
