import { addElement } from '../../../board/dom';
import { addFrame, addLayer } from '../../../board/frame';
import { animate, EASE_OUT, floatText } from '../../../board/motion';
import type { BoardView, Scene, View } from '../../../board/view';
import { formatCount } from '../../../text/format';
import type { GestureState } from '../controls';
import { MODES } from '../rules/modes';
import { WIDTH } from '../rules/stack';
import {
  type Award,
  type BlocksEvent,
  hasHold,
  hasEvent,
  levelOf,
  findLock,
  previewsOf,
  type State,
} from '../rules/state';
import { describeWell } from '../display';
import './blocks.css';
import { ROWS } from './painter';
import { addReadouts, PiecePanel } from './panels';
import { Well } from './well';

type BlocksScene = Scene<State, BlocksEvent, GestureState>;

const HIGH_STACK = 16;
const LEVEL_ROW = 3;
const MIDDLE = (WIDTH - 1) / 2;
const DROP_BOUNCE = [{ transform: 'translateY(3px)' }, { transform: 'none' }];

function awardLabel({ lines, spin, isPerfect }: Award): string {
  if (isPerfect) return 'All clear';
  if (spin !== 'none') return 'T-spin';
  return lines === 4 ? 'Four' : '';
}

function floatScores(layer: HTMLElement, { events, state }: BlocksScene): void {
  const lock = findLock(events);
  if (hasEvent(events, 'level')) floatText(layer, { x: MIDDLE, y: LEVEL_ROW }, `Level ${levelOf(state)}`);
  if (!lock || lock.award.points === 0) return;
  const points = MODES[state.mode].goal === 'points' ? `+${formatCount(lock.award.points)}` : '';
  floatText(
    layer,
    { x: MIDDLE, y: Math.max(LEVEL_ROW + 2, ROWS - 1 - lock.filled.length) },
    `${awardLabel(lock.award)} ${points}`,
  );
}

function mount(host: HTMLElement, first: State): BoardView<State, BlocksEvent, GestureState> {
  const root = addElement(host, 'div', 'blocks');
  const frame = addFrame(root, { width: WIDTH, height: ROWS }, 'blocks-well');
  const [tiles, floats] = [addLayer(frame.field, 'blocks-tiles'), addLayer(frame.field)];
  const well = new Well(tiles, first);
  const hold = hasHold(first) ? new PiecePanel(root, 'Hold', 1) : undefined;
  const next = new PiecePanel(root, 'Next', MODES[first.mode].previews);
  const showReadouts = addReadouts(root);
  frame.outline.setAttribute('role', 'img');
  let shown: BlocksScene | undefined;

  function showState({ state, events }: BlocksScene): void {
    frame.outline.setAttribute('aria-label', `Board. ${describeWell(state)}`);
    frame.outline.classList.toggle('blocks-high', state.stack.length >= HIGH_STACK);
    hold?.show(state.held ? [state.held] : []);
    hold?.element.classList.toggle('blocks-spent', !state.mayHold);
    next.show(previewsOf(state));
    if (findLock(events)?.by === 'drop') animate(tiles, DROP_BOUNCE, { duration: 140, easing: EASE_OUT });
  }

  function show(scene: BlocksScene): void {
    const { state, hint, events } = scene;
    if (state !== shown?.state) showState(scene);
    if (state !== shown?.state || hint !== shown.hint) well.show(state, hint?.cells ?? [], findLock(events));
    showReadouts(scene.readouts);
    floatScores(floats, scene);
    shown = scene;
  }

  return { show, locate: (client) => frame.locate(client), destroy: () => well.destroy() };
}

export const view: View<State, BlocksEvent, GestureState> = { drawsReadouts: true, mount };
