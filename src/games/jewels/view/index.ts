import { afterPaint, whenShown } from '../../../board/frame-loop';
import { addElement } from '../../../board/dom';
import { addBox, addLayer } from '../../../board/box';
import { Grid } from '../../../board/grid';
import { Pointer } from '../../../board/pointer';
import type { Scene, View } from '../../../board/view';
import { indexOf } from '../../../core/cell';
import type { GestureState } from '../controls';
import { describeCell, hasExits } from '../display';
import * as t from '../locales/game';
import { HOLE, SIZE } from '../rules/board';
import { sizeOf } from '../rules/modes';
import type { JewelsEvent, State } from '../rules/state';
import { BoardCanvas } from './painter';
import { addFloor } from './floor';
import './jewels.css';

/** How long nothing must happen before a swap is nudged. */
const QUIET_TIME = 7000;
/** In cells. The marks of exits lie in the rim. */
const RIM = { plain: 0.12, withExits: 0.34 };

let scenery: typeof import('./scenery') | undefined;

/** At once if it has been fetched. If it cannot be, the board plays without it. */
function withScenery(add: (parts: NonNullable<typeof scenery>) => void): void {
  if (scenery) return add(scenery);
  whenShown(
    () =>
      void import('./scenery').then(
        (parts) => add((scenery = parts)),
        () => undefined,
      ),
  );
}

export const view: View<State, JewelsEvent, GestureState> = {
  mount(host, start) {
    const root = addElement(host, 'div', 'jewels');
    root.dataset.mode = start.config.mode;
    const railway = addElement(root, 'div', 'jewels-railway');
    const size = sizeOf(start.config);
    const rim = hasExits(start) ? RIM.withExits : RIM.plain;
    const box = addBox(addElement(root, 'div', 'jewels-room'), size, 'jewels-board', rim);
    const showFloor = addFloor(box.field, start);
    const canvas = new BoardCanvas(box.field, size);
    const pointer = new Pointer(box.field, size);
    const grid = new Grid(box.field, size, (point) => start.board[indexOf(SIZE, point)] !== HOLE);
    let last: Scene<State, JewelsEvent, GestureState> | undefined;
    let showRailway: ((scene: Scene<State, JewelsEvent>) => void) | undefined;
    let wasNudging = false;
    let timer: number | undefined;

    withScenery(({ addRailway, Effects }) => {
      canvas.addEffects(new Effects(addLayer(box.field), size));
      showRailway = addRailway(railway, start);
      if (last) showRailway({ ...last, events: [] });
    });

    /** Any swap, chosen without regard to its worth, so that a nudge is not a hint. */
    const nudge = (state: State): void => {
      const swap = state.possible[state.swaps % state.possible.length];
      showFloor(state, swap);
      canvas.nudge(swap, state);
    };

    const show = (scene: Scene<State, JewelsEvent, GestureState>): void => {
      const { state, events, gesture, paused, hint, prefs } = scene;
      const hasChanged = state !== last?.state || gesture !== last?.gesture;
      canvas.setClear(prefs.clear === 'on');
      if (hasChanged) canvas.show(state, events, gesture);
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
        showFloor(state);
        clearTimeout(timer);
        if (isNudging) timer = window.setTimeout(() => nudge(state), QUIET_TIME);
      }
      if (showRailway) afterPaint(() => showRailway?.(scene));
      pointer.show(paused ? undefined : hint?.cells, 2);
      root.classList.toggle('jewels-paused', paused);
      last = scene;
      wasNudging = isNudging;
    };
    const destroy = (): void => {
      clearTimeout(timer);
      canvas.destroy();
    };
    return { show, locate: (client) => box.locate(client), destroy };
  },
};
