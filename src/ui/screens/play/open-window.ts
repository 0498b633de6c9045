// The window over a board, in which the train moves on as the goal nears.
import type { App } from '../../../app/app';
import { loadExtras } from '../../../app/games';
import { kindOf } from '../../../app/kinds';
import { journeysOf, trainOf } from '../../../app/progress/overview';
import { addElement } from '../../../board/dom';
import type { Leg } from '../../../board/effects/choreography';
import { afterPaint } from '../../../board/frame-loop';
import type { Stage } from '../../../board/stage';
import type { Scene } from '../../../board/view';
import { startPlay } from '../../../core/engine/play';
import { hashText } from '../../../core/random';
import type { SavedPlay } from '../../../core/records/saved-play';
import { paintOfLine } from '../../../scenery/lines';
import { Panorama } from '../../../scenery/panorama';
import { backdropOf, pictureOf } from '../../../scenery/picture';
import { afterDark, type Vista, vistaAt, vistaFrom } from '../../../scenery/vista';
import { nameOfStation } from '../../../text/stations';
import '../../scenery/frame.css';
import './window.css';

/** In CSS pixels. `window.css` hides a lower one. */
const LEAST_HEIGHT = 68;
/** A stop's last stretch is kept for its arrival. */
const BEFORE_ARRIVAL = 0.7;
const PACE = '900ms cubic-bezier(0.3, 0, 0.3, 1)';

/** Keeps a picture behind the pieces of a board that asks for one: a quiet night, or the dawn. */
function backdropPainter({ board }: Stage): (vista: Vista, isPlain: boolean) => void {
  const { dataset, style } = board.box.outline;
  let shown: string | undefined;
  return (vista, isPlain) => {
    const wanted = isPlain ? undefined : dataset.backdrop;
    if (!dataset.backdrop || `${wanted} ${vista.seed}` === shown) return;
    shown = `${wanted} ${vista.seed}`;
    const address = wanted && (wanted === 'dawn' ? pictureOf({ ...vista, light: 'dawn' }) : backdropOf(vista));
    style.backgroundImage = address ? `url("${address}")` : '';
  };
}

/** Fills `room`, an empty element that has whatever height the board leaves. */
export async function openWindow(app: App, stage: Stage, room: HTMLElement, saved: SavedPlay): Promise<void> {
  const { summary, game, play } = saved;
  const [{ journey, choreography }, journeys] = await Promise.all([
    loadExtras(summary.game),
    journeysOf(app, summary.player),
  ]);
  if (stage.signal.aborted) return;
  const train = trainOf(app.players.active, journeys);
  const station = kindOf(summary).station?.(summary);
  const start = startPlay(game.rules, play.setup).snapshot.state;
  const frame = addElement(room, 'div', 'window-frame');
  frame.ariaHidden = 'true';
  if (station) addElement(frame, 'span', 'window-sign').textContent = nameOfStation(station);
  const paintBackdrop = backdropPainter(stage);
  let scene: Scene | undefined;
  let hasRoom = false;
  let shown: { readonly key: string; readonly panorama: Panorama } | undefined;

  function vistaOf({ number, region }: Leg): Vista {
    const vista = station ? vistaAt(station) : vistaFrom(hashText(summary.id) + number);
    return { ...vista, region: region ?? vista.region };
  }

  function update(): void {
    if (!scene) return;
    const { state, prefs } = scene;
    const leg = choreography.leg?.(state) ?? { number: 0, part: journey.goalPart(state, start) };
    const vista = vistaOf(leg);
    paintBackdrop(vista, prefs.clear === 'on');
    if (!hasRoom) return;
    const part = Math.min(1, leg.part) * (station ? BEFORE_ARRIVAL : 1);
    const key = `${leg.number} ${prefs.theme}`;
    if (key === shown?.key) return shown.panorama.travelTo(part, PACE);
    const lit = prefs.theme === 'night' ? afterDark(vista) : vista;
    const roof = station && paintOfLine(station.line);
    shown = { key, panorama: new Panorama(frame, { vista: lit, train, end: 'station', roof }, part) };
  }

  stage.onScene((next) => {
    const isSame = scene?.state === next.state && scene?.prefs === next.prefs;
    scene = next;
    // The board answers a touch first.
    if (!isSame) afterPaint(() => stage.signal.aborted || update());
  });
  stage.onResize(room, ({ height }) => {
    hasRoom = height >= LEAST_HEIGHT;
    update();
  });
}
