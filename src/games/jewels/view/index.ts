import { addBox } from '../../../board/box';
import { addElement } from '../../../board/dom';
import { afterPaint } from '../../../board/frame-loop';
import { Grid } from '../../../board/grid';
import type { Scene, View } from '../../../board/view';
import { indexOf } from '../../../core/cell';
import type { GestureState } from '../controls';
import { describeCell, hasExits } from '../display';
import * as t from '../locales/game';
import { HOLE, SIZE } from '../rules/board';
import { sizeOf } from '../rules/modes';
import type { JewelsEvent, State } from '../rules/state';
import { addFloor } from './floor';
import { Painter } from './painter';
import { addSigns, hasStations } from './signs';
import './jewels.css';

/** How long nothing must happen before a swap is nudged. */
const QUIET_TIME = 7000;
const LEAST_ACROSS = 5;
/** In cells. The exits' arrows lie in the rim. */
const RIM = { plain: 0.12, withExits: 0.34 };

export const view: View<State, JewelsEvent, GestureState> = {
  mount(stage, start, opening) {
    const root = addElement(stage.host, 'div', 'jewels');
    root.dataset.mode = start.config.mode;
    const showSigns = hasStations(start) ? addSigns(root) : undefined;
    root.classList.toggle('jewels-signed', hasStations(start));
    const size = sizeOf(start.config);
    const rim = hasExits(start) ? RIM.withExits : RIM.plain;
    // The smallest boards stop short of filling the room.
    root.style.setProperty('--across', String(Math.max(size.width, LEAST_ACROSS) + 2 * rim));
    root.style.setProperty('--down', String(size.height + 2 * rim));
    const box = addBox(root, size, 'jewels-board', rim);
    const floor = addFloor(stage, box.field, start);
    const painter = new Painter(stage, box.field, size);
    const grid = new Grid(box.field, size, (point) => start.board[indexOf(SIZE, point)] !== HOLE);
    let last: Scene<State, JewelsEvent, GestureState> | undefined;
    let wasNudging = false;
    let timer: number | undefined;

    stage.signal.addEventListener('abort', () => clearTimeout(timer));

    /** Any swap, chosen without regard to its worth, so that a nudge is not a hint. */
    const nudge = (state: State): void => {
      const swap = state.possible[state.swaps % state.possible.length];
      floor.glow(swap);
      painter.nudge(swap, state);
    };

    const show = (scene: Scene<State, JewelsEvent, GestureState>): void => {
      const { state, events, gesture, paused, hint, prefs } = scene;
      const hasChanged = state !== last?.state || gesture !== last?.gesture;
      painter.isClear = prefs.clear === 'on';
      if (hasChanged) floor.show(state, events, painter.show(state, events, gesture)?.hitsAt);
      if (!last && opening !== undefined) painter.deal();
      if (state !== last?.state || gesture.selected !== last.gesture.selected) {
        grid.label((point) => {
          const cell = indexOf(SIZE, point);
          const jewel = describeCell(state, cell);
          return cell === gesture.selected ? t.pickedJewel({ jewel }) : jewel;
        });
      }
      const isWaiting = state.phase === 'open' && state.possible.length > 0 && gesture.holds.length === 0;
      const isNudging = prefs.nudge === 'on' && isWaiting && !paused && !hint;
      if (hasChanged || isNudging !== wasNudging) {
        floor.glow(undefined);
        clearTimeout(timer);
        if (isNudging) timer = window.setTimeout(() => nudge(state), QUIET_TIME);
      }
      // The jewels answer a touch first.
      if (last) afterPaint(() => showSigns?.(scene));
      else showSigns?.(scene);
      root.classList.toggle('jewels-paused', paused);
      last = scene;
      wasNudging = isNudging;
    };
    return {
      box,
      show,
      hintArrow: ({ hint, paused }) =>
        hint && !paused ? { role: 'hint', shape: 'swap', cells: hint.cells.slice(0, 2) } : undefined,
    };
  },
};
