// All that is drawn over a board, the same way in every game. A first board does without it, so it is fetched after.
import './overlay.css';
import './effects.css';
import type { Feedback } from '../../core/contract/cue';
import { addElement } from '../dom';
import type { Choreography } from '../effects/choreography';
import { inNextFrame } from '../frame-loop';
import type { Stage } from '../stage';
import type { Scene } from '../view';
import { draw, drawsDifferently } from './drawings';
import { Performer } from './performer';

/** Fills an empty element that lies over the stage's host: first the effects, and over them the coach's drawings. */
export function addOverlay(
  stage: Stage,
  element: HTMLElement,
  choreography: Choreography,
  playFeedback: (feedback: Feedback) => void,
): void {
  const performer = new Performer(stage, element, choreography, playFeedback);
  const drawings = addElement(element, 'div');
  let shown: Scene | undefined;
  const redraw = (): void => shown && draw(drawings, stage.board, shown);
  const follow = (): void => {
    performer.place();
    redraw();
  };
  stage.onScene((scene) => {
    if (drawsDifferently(scene, shown)) inNextFrame(redraw);
    performer.show(scene, shown);
    shown = scene;
  });
  stage.onResize(element, follow);
  stage.onResize(stage.board.box.field, follow);
  // A large board scrolls.
  stage.host.addEventListener('scroll', follow, { capture: true, signal: stage.signal });
  stage.signal.addEventListener('abort', () => element.replaceChildren());
}
