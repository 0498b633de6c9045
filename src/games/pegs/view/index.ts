import { addBox } from '../../../board/box';
import { Grid } from '../../../board/grid';
import type { Scene, View } from '../../../board/view';
import { indexOf } from '../../../core/cell';
import type { GestureState } from '../controls';
import { targetsOf } from '../display';
import * as t from '../locales/game';
import { STOP, type State } from '../rules';
import { type Jump, jumpsFrom, NO_BOARD, PEG, placeOf } from '../rules/board';
import { Marbles } from './marbles';
import './pegs.css';
import { Rim } from './rim';
import { addWoodenBoard, RIM, radiusOf } from './wood';

function describe(state: State, index: number): string {
  const isGoal = index === state.finish;
  const targets = targetsOf(state, index);
  if (state.cells[index] !== PEG) return t.holeLabel({ isGoal });
  return targets ? t.jumperLabel({ targets, isGoal }) : t.pegLabel({ isGoal });
}

export const view: View<State, Jump, GestureState> = {
  mount(stage, start, opening) {
    const box = addBox(stage.host, start, 'pegs-board', RIM + 0.05);
    // A stop's disc may reach beyond the frame, and a tiny board must not fill a large screen.
    const span = 2 * (radiusOf(start) ?? start.width / 2 + RIM) + 0.1;
    if (start.variant === STOP) box.outline.style.setProperty('--cell', `min(100cqmin / ${span}, 96px)`);
    // The window above must keep clear of it.
    box.outline.style.marginBlock = `calc(var(--cell) * ${Math.max(0, (radiusOf(start) ?? 0) - start.height / 2 - RIM)})`;
    const { groove, showRings } = addWoodenBoard(box.field, start);
    const rim = new Rim(stage, box.field, groove, start.pegs + start.jumps);
    const marbles = new Marbles(stage, box.field);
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
          for (const jump of events) marbles.jump(state, jump);
          marbles.show(state);
          const taken = events.at(-1)?.over;
          rim.show(state.jumps, taken === undefined ? undefined : placeOf(state, taken));
          if (!last && opening !== undefined) marbles.deal();
          grid.label((_, index) => describe(state, index));
        }
        if (state !== last?.state || gesture.chosen !== last.gesture.chosen) {
          const targets = gesture.chosen === undefined ? [] : jumpsFrom(state, gesture.chosen).map(({ to }) => to);
          showRings(targets);
          if (last?.gesture.chosen !== undefined) grid.buttons[last.gesture.chosen]?.removeAttribute('aria-pressed');
          if (gesture.chosen !== undefined) grid.buttons[gesture.chosen]?.setAttribute('aria-pressed', 'true');
        }
        marbles.follow(state, gesture);
        last = scene;
      },
    };
  },
};
