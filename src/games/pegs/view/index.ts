import { addBox } from '../../../board/box';
import { addElement } from '../../../board/dom';
import { SPRING } from '../../../board/easing';
import { Grid } from '../../../board/grid';
import type { Stage } from '../../../board/stage';
import { GLIDE, Tiles } from '../../../board/tiles';
import type { Scene, View } from '../../../board/view';
import { indexOf } from '../../../core/cell';
import type { GestureState } from '../controls';
import { targetsOf } from '../display';
import * as t from '../locales/game';
import { STOP, type State } from '../rules';
import { type Jump, jumpsFrom, NO_BOARD, PEG, pegsOf, placeOf } from '../rules/board';
import './pegs.css';
import { addWoodenBoard, RIM, radiusOf } from './wood';

const SPRING_BACK = { duration: 200, easing: SPRING };
const HOP = { ...GLIDE, duration: 170 };
const SHRINK = [{ opacity: 1 }, { opacity: 0, scale: 0.3 }];

function describe(state: State, index: number): string {
  const isGoal = index === state.finish;
  const targets = targetsOf(state, index);
  if (state.cells[index] !== PEG) return t.holeLabel({ isGoal });
  return targets ? t.jumperLabel({ targets, isGoal }) : t.pegLabel({ isGoal });
}

/** Pegs are keyed by their hole. */
function showJump(stage: Stage, pegs: Tiles<number>, state: State, { from, over, to }: Jump): void {
  const taken = pegs.release(over);
  if (taken?.firstElementChild) {
    stage.animate(taken.firstElementChild, SHRINK, { duration: 160, delay: 40, fill: 'both' });
    stage.animateAway(taken, [], { duration: 200 });
  }
  pegs.rekey(from, to);
  pegs.move(to, placeOf(state, to), HOP);
  const jumper = pegs.get(to)?.element;
  if (!jumper?.firstElementChild) return;
  // It passes over the others.
  stage.animate(jumper, [{ zIndex: 1 }, { zIndex: 1 }], HOP);
  stage.animate(jumper.firstElementChild, [{ scale: 1.15 }, { scale: 1.3, offset: 0.35 }, { scale: 1 }], HOP);
}

function placePegs(pegs: Tiles<number>, state: State): void {
  for (const index of pegs.keys()) if (state.cells[index] !== PEG) pegs.release(index)?.remove();
  for (const index of pegsOf(state))
    if (!pegs.get(index)) addElement(pegs.add(index, placeOf(state, index)).element, 'div', 'pegs-marble');
}

function showGesture(pegs: Tiles<number>, state: State, { chosen, carry }: GestureState): void {
  for (const index of pegs.keys()) {
    const { x, y } = placeOf(state, index);
    const offset = index === chosen ? carry?.offset : undefined;
    pegs.get(index)?.element.classList.toggle('pegs-chosen', index === chosen);
    if (offset) pegs.move(index, { x: x + offset.x, y: y + offset.y });
    else pegs.move(index, { x, y }, SPRING_BACK);
  }
}

export const view: View<State, Jump, GestureState> = {
  mount(stage, start) {
    const box = addBox(stage.host, start, 'pegs-board', RIM + 0.05);
    // A stop's disc may reach beyond the frame, and a tiny board must not fill a large screen.
    const span = 2 * (radiusOf(start) ?? start.width / 2 + RIM) + 0.1;
    if (start.variant === STOP) box.outline.style.setProperty('--cell', `min(100cqmin / ${span}, 96px)`);
    const showRings = addWoodenBoard(box.field, start);
    const pegs = new Tiles<number>(stage, box.field);
    const grid = new Grid(box.field, start, (cell) => start.cells[indexOf(start, cell)] !== NO_BOARD);
    grid.buttons.forEach((button, index) => {
      const shift = placeOf(start, index).x - (index % start.width);
      if (button && shift) button.style.translate = `${shift * 100}%`;
    });
    let last: Scene<State, Jump, GestureState> | undefined;
    return {
      box,
      placeOf: (cell) => placeOf(start, indexOf(start, cell)),
      hintArrow: ({ hint }) => hint && { role: 'hint', shape: 'arrow', cells: hint.cells.slice(0, 2) },
      show(scene) {
        const { state, events, gesture } = scene;
        if (state !== last?.state) {
          for (const jump of events) showJump(stage, pegs, state, jump);
          placePegs(pegs, state);
          grid.label((_, index) => describe(state, index));
        }
        if (state !== last?.state || gesture.chosen !== last.gesture.chosen) {
          const targets = gesture.chosen === undefined ? [] : jumpsFrom(state, gesture.chosen).map(({ to }) => to);
          showRings(targets);
          if (last?.gesture.chosen !== undefined) grid.buttons[last.gesture.chosen]?.removeAttribute('aria-pressed');
          if (gesture.chosen !== undefined) grid.buttons[gesture.chosen]?.setAttribute('aria-pressed', 'true');
        }
        showGesture(pegs, state, gesture);
        last = scene;
      },
    };
  },
};
