import { addElement } from '../../../board/dom';
import { addFrame } from '../../../board/frame';
import { Grid } from '../../../board/grid';
import { Pointer } from '../../../board/pointer';
import type { Scene, View } from '../../../board/view';
import type { GestureState } from '../controls';
import { describeJewel } from '../display';
import * as t from '../locales/game';
import { SIZE } from '../rules/board';
import type { JewelsEvent, State } from '../rules/state';
import { BoardCanvas } from './canvas';
import './jewels.css';
import { addRailway } from './railway';

export const view: View<State, JewelsEvent, GestureState> = {
  mount(host) {
    const root = addElement(host, 'div', 'jewels');
    const showRailway = addRailway(root);
    const frame = addFrame(addElement(root, 'div', 'jewels-room'), SIZE, 'jewels-board', 0.12);
    const canvas = new BoardCanvas(frame.field);
    const pointer = new Pointer(frame.field, SIZE);
    const grid = new Grid(frame.field, SIZE);
    let last: Scene<State, JewelsEvent, GestureState> | undefined;

    const show = (scene: Scene<State, JewelsEvent, GestureState>): void => {
      const { state, events, gesture, paused } = scene;
      if (state !== last?.state || gesture !== last?.gesture) {
        canvas.show(state, events, gesture);
        grid.label((_, cell) => {
          const jewel = describeJewel(state.board[cell]);
          return cell === gesture.selected ? t.pickedJewel({ jewel }) : jewel;
        });
      }
      showRailway(scene);
      pointer.show(paused ? undefined : scene.hint?.cells, 2);
      root.classList.toggle('jewels-paused', paused);
      last = scene;
    };
    return { show, locate: (client) => frame.locate(client), destroy: () => canvas.destroy() };
  },
};
