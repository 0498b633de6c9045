import { addBox, addLayer } from '../../../board/box';
import { addElement } from '../../../board/dom';
import { SPRING } from '../../../board/easing';
import { afterBoard } from '../../../board/frame-loop';
import type { Stage } from '../../../board/stage';
import type { BoardView, Scene, View } from '../../../board/view';
import type { Point } from '../../../core/cell';
import { contains } from '../../../core/cell';
import type { Placement } from '../coach/placement';
import type { GestureState } from '../controls';
import { describeWell } from '../display';
import * as t from '../locales/game';
import { WIDTH } from '../rules/stack';
import type { BlocksEvent, State } from '../rules/state';
import { findLock, hasHold, piecesLeft } from '../rules/state';
import type { BlocksPoint } from '../strokes';
import { Painter } from './painter';
import './modes.css';
import './blocks.css';
import { coloursOf } from './colours';
import { rowsShown } from './painter';
import { addPanel, addReadouts } from './panels';
import { shownPreviews } from './previews';
import { addVersus } from './versus';

type BlocksScene = Scene<State, BlocksEvent, GestureState>;

const DROP_BOUNCE = [{ transform: 'translateY(4px)' }, { transform: 'none' }];

/** A hint outlasts a hold, but marks nothing once its piece can no longer be played this turn. */
function hintedCells({ hint, state }: BlocksScene): readonly Point[] {
  if (!hint?.cells.length) return [];
  // A lesson's hint has no reason, and is always for the piece in play.
  const { piece, holds } = (hint.reason ?? state) as Placement;
  return piece.kind === state.piece.kind || (holds && state.mayHold) ? hint.cells : [];
}

function isOn(element: Element | null, { x, y }: Point): boolean {
  const box = element?.getBoundingClientRect();
  return box !== undefined && contains(box, { x: x - box.x, y: y - box.y });
}

function mount(stage: Stage, first: State, opening: string | undefined): BoardView<State, BlocksEvent, GestureState> {
  const root = addElement(stage.host, 'div', first.stop ? 'blocks blocks-stop' : 'blocks');
  const box = addBox(root, { width: WIDTH, height: rowsShown(first) }, 'blocks-well');
  const tiles = addLayer(box.field, 'blocks-tiles');
  const painter = new Painter(stage, tiles, first);
  if (opening !== undefined) painter.deal();
  const showHold = hasHold(first) ? addPanel(root, 'blocks-hold', t.hold(), 1) : undefined;
  // A stop may be resumed part of the way through, and then undone to its start.
  const slots = first.stop ? piecesLeft(first) + first.tally.pieces - 1 : 1;
  const showNext = addPanel(root, 'blocks-next', t.next(), slots);
  const showReadouts = addReadouts(root);
  const showVersus = first.versus && addVersus(root, box.field, first.versus);
  box.outline.setAttribute('role', 'img');
  box.outline.dataset.backdrop = 'night';
  const holdBox = root.querySelector('.blocks-hold');
  let shown: BlocksScene | undefined;
  let inPanels: Pick<BlocksScene, 'state' | 'prefs'> | undefined;

  /** All that is beside the well. It needs a layout, so after a touch the well is painted first. */
  function showPanels({ state, prefs, readouts }: BlocksScene): void {
    showReadouts(readouts);
    if (state === inPanels?.state && prefs === inPanels.prefs) return;
    inPanels = { state, prefs };
    const colours = coloursOf(prefs.colours);
    showHold?.(state.held ? [state.held] : [], colours);
    root.classList.toggle('blocks-spent', !state.mayHold);
    showNext(shownPreviews(state, Number(prefs.previews)), colours);
    if (state.versus) showVersus?.(state.versus);
  }

  function show(scene: BlocksScene): void {
    const { state, hint, events, prefs } = scene;
    const isNew = state !== shown?.state;
    const lock = findLock(events);
    painter.style = { colours: coloursOf(prefs.colours), isClear: prefs.clear === 'on' };
    if (isNew) box.outline.setAttribute('aria-label', t.board({ well: describeWell(state) }));
    if (isNew || hint !== shown?.hint) painter.show(state, hintedCells(scene), lock);
    if (isNew && lock?.by === 'drop') stage.animate(tiles, DROP_BOUNCE, { duration: 170, easing: SPRING });
    shown = scene;
    afterBoard(() => showPanels(shown ?? scene));
  }

  const locate = (client: Point): BlocksPoint => ({ ...box.locate(client), isOnHoldBox: isOn(holdBox, client) });
  // The row where pieces enter is above row 0.
  const placeOf = ({ x, y }: Point): Point => ({ x, y: y + 1 });
  return { box, show, locate, placeOf };
}

export const view: View<State, BlocksEvent, GestureState> = { drawsReadouts: true, mount };
