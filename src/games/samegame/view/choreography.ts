import { celebration, unitOf } from '../../../board/effects/celebration';
import { type Answer, type Beat, type Choreography, flights, float, sound } from '../../../board/effects/choreography';
import { GOLD, gather, ring, WHITE } from '../../../board/effects/lights';
import { spray } from '../../../board/effects/particles';
import { cellAt, type Point } from '../../../core/cell';
import { formatScore } from '../../../text/format';
import { COLOURS } from '../display';
import * as t from '../locales/game';
import { type Removal, type State, scoreOf } from '../rules';
import { type Board, EMPTY, tilesLeft } from '../rules/board';
import { type Timing, timingOf } from './animation';

/** Shared among a group's tiles, so that the largest costs no more to paint. */
const MOST_CRUMBS = 60;
const CRUMBS_A_TILE = { plain: 3, good: 5, great: 6 };
const SPARKS = { plain: 1, good: 3, great: 6 };
const MOST_POPS = 6;

function crumbs({ group, shape }: Removal, board: Board, { size, popsAt }: Timing): Beat[] {
  const count = Math.max(2, Math.min(CRUMBS_A_TILE[size], Math.floor(MOST_CRUMBS / group.length)));
  const every = Math.ceil((count * group.length) / MOST_CRUMBS);
  const scale = size === 'plain' ? 1 : Math.max(1.3, unitOf(board));
  const look = {
    count,
    shape: 'chip',
    size: 0.15 * scale,
    reach: 0.8 * scale,
    fall: 0.8 * scale,
    duration: 300 * Math.sqrt(scale),
  } as const;
  return group.flatMap((index, rank) =>
    rank % every === 0 ? spray(cellAt(board, index), popsAt[rank] + 60, { ...look, colours: [COLOURS[shape]] }) : [],
  );
}

/** A pair is one pop. A larger group is a run of them, which climbs as the ripple spreads. */
function pops({ group }: Removal, { size, windUp, ripple }: Timing): Beat[] {
  if (size === 'plain') return [sound('corkPop', 0, group.length - 2)];
  if (size === 'great') return [sound('corkSwell'), sound('corkBurst', windUp)];
  const count = Math.min(MOST_POPS, Math.ceil(group.length / 2));
  return Array.from({ length: count }, (_, index) => sound('corkPop', (1.6 * ripple * index) / count, 1 + index));
}

function landings({ sources }: Removal, { width }: Board, { landsAt }: Timing): Beat[] {
  const moved = sources.flatMap((source, index) => (source === EMPTY || source === index ? [] : index - source));
  return [
    ...(moved.some((by) => by > 0) ? [sound('corkLand', landsAt)] : []),
    ...(moved.some((by) => by % width !== 0) ? [sound('corkSlide', landsAt - 60)] : []),
  ];
}

function answer(events: readonly Removal[], state: State, before: State): Answer {
  const removal = events[events.length - 1];
  const { at, shape } = removal;
  const { board } = state;
  const timing = timingOf(removal, board);
  const { size, windUp } = timing;
  const unit = unitOf(board);
  const isCleared = tilesLeft(board) === 0;
  const points = isCleared ? scoreOf(state) - scoreOf(before) : removal.points;
  const beats: Beat[] = [
    ...crumbs(removal, board, timing),
    ...pops(removal, timing),
    ...landings(removal, board, timing),
  ];
  if (size === 'great') beats.unshift(gather(at, 0, windUp, 3 * unit, WHITE), ...celebration(at, windUp, board));
  if (size !== 'plain')
    beats.push(ring(at, windUp, (size === 'good' ? 2 : 4) * Math.max(0.7, unit), COLOURS[shape], 460));
  if (isCleared) beats.push(sound('sunrise', windUp + 120));
  if (points > 0n) {
    beats.push(float(at, windUp, t.gain({ points: formatScore(points) })));
    beats.push(...flights(Array<Point>(SPARKS[size]).fill(at), 'score', windUp + 60, { colour: GOLD }));
  }
  return { size, beats };
}

export const choreography: Choreography<State, Removal> = { answer };
