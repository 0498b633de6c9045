import { celebration, middleOf, unitOf } from '../../../board/effects/celebration';
import { type Answer, type Beat, type Choreography, effect, flights, sound } from '../../../board/effects/choreography';
import { GOLD, sheen, sparkle, WHITE } from '../../../board/effects/lights';
import { cellAt, type Point } from '../../../core/cell';
import { PALETTE } from '../../../core/palette';
import { type FifteenEvent, isSpeed, type State } from '../rules';
import { goalOf, isHome, isSolved } from '../rules/board';

/** When a sliding tile strikes its neighbour. */
const KNOCK_MS = 70;
const SEAMS_CLOSED_MS = 260;
const BIRDS = 5;

/** The tile's outline rings out from it. */
const clickHome = (at: Point): Beat =>
  effect(at, KNOCK_MS, 220, (pen, part) => {
    const side = 0.92 + 0.14 * part;
    pen.strokeStyle = WHITE;
    pen.lineWidth = 0.06 * (1 - part);
    pen.beginPath();
    pen.roundRect(-side / 2, -side / 2, side, side, 0.09);
    pen.stroke();
  });

function glint(y: number, { width }: State): Beat[] {
  const sparkles = Array.from({ length: width }, (_, x) =>
    sparkle({ x: x + 0.25, y: y - 0.25 }, KNOCK_MS + (260 * x) / width, 0.26),
  );
  return [sheen({ x: 0, y }, width, 1, KNOCK_MS, 420), ...sparkles, sound('glint', KNOCK_MS + 60)];
}

/** It takes off from low in the picture, and flaps away across it. */
function bird(index: number, state: State): Beat {
  const unit = unitOf(state);
  const from = { x: -0.3 + 1.1 * unit * ((index * 2) % BIRDS), y: state.height * (0.32 + 0.09 * index) };
  return effect(from, SEAMS_CLOSED_MS + 90 * index, 1500, (pen, part) => {
    const wing = 0.22 * Math.sin(26 * part + index);
    pen.translate(part * (state.width - 1 - from.x), -part * state.height * 0.42);
    pen.scale(unit, unit);
    pen.lineCap = 'round';
    pen.beginPath();
    pen.moveTo(-0.42, -wing);
    pen.quadraticCurveTo(-0.18, -0.2 - wing, 0, 0);
    pen.quadraticCurveTo(0.18, -0.2 - wing, 0.42, -wing);
    for (const [colour, width] of [
      [PALETTE.ink, 0.16],
      [WHITE, 0.09],
    ] as const) {
      pen.strokeStyle = colour;
      pen.lineWidth = width;
      pen.stroke();
    }
  });
}

/** In Speed the next deal follows at once, so there is no time for birds. */
const comeAlive = (state: State): Beat[] => [
  sheen({ x: 0, y: 0 }, state.width, state.height, KNOCK_MS, 600),
  ...celebration(middleOf(state), SEAMS_CLOSED_MS, state),
  ...Array.from({ length: isSpeed(state) ? 0 : BIRDS }, (_, index) => bird(index, state)),
  sound('birdsong', KNOCK_MS),
];

function answer(events: readonly FifteenEvent[], state: State, before: State): Answer {
  if (events.every(({ kind }) => kind === 'shuffle')) return { size: 'plain', beats: [sound('rattle')] };
  const wanted = goalOf(state);
  const places = wanted
    .filter((tile) => isHome(state, tile) && !isHome(before, tile))
    .map((tile) => cellAt(state, tile - 1));
  const beats: Beat[] = [sound('slide'), sound('knock', KNOCK_MS), ...places.map(clickHome)];
  // The note climbs along a row.
  if (places.length > 0) beats.push(sound('clickHome', KNOCK_MS, places[0].x));
  if (state.origin === 'stop') beats.push(...flights(places, 'home', KNOCK_MS, { colour: GOLD }));
  if (isSolved(state)) return { size: 'great', beats: [...beats, ...comeAlive(state)] };
  const isFinished = (y: number): boolean =>
    wanted.filter((tile) => cellAt(state, tile - 1).y === y && isHome(state, tile)).length === state.width;
  const rows = [...new Set(places.map(({ y }) => y))].filter(isFinished);
  return { size: rows.length > 0 ? 'good' : 'plain', beats: [...beats, ...rows.flatMap((y) => glint(y, state))] };
}

export const choreography: Choreography<State, FifteenEvent> = { answer };
