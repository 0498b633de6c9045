// When each part of a wave is shown. The rules fix only when it lands, so a long combination takes time from its fall.
import { areNeighbours, CELLS, type Cell, columnOf, rowOf } from '../rules/board';
import { BOUNCE_TIME, fallTime, pauseBeforeFall, SWAP_TIME, type WaveEvent } from '../rules/state';
import type { Burst } from '../rules/wave';

/** As they would be with all the time in the world. */
const WIND_UP = 100;
const BETWEEN_BURSTS = 130;
const ACROSS_A_CELL = 22;
const PRISM_SEARCH = { least: 300, perBurst: 70 };
/** The part of a fall's time that bursts may take. */
const MOST_OF_FALL = 0.6;
/** The last jewel to go is seen to go before others fall on it. */
const CLEARANCE = 50;

/** In milliseconds after the scene that brings the wave. */
export interface Staging {
  /** Once any swap is over. */
  readonly startsAt: number;
  /** By burst. */
  readonly firesAt: readonly number[];
  /** By cell: when its jewel goes, or its ice or crate is struck. */
  readonly hitsAt: readonly number[];
  readonly fallsAt: number;
  /** Below 1 if the fall is hurried. */
  readonly fallPace: number;
  readonly landsAt: number;
}

const distance = (a: Cell, b: Cell): number => Math.hypot(columnOf(a) - columnOf(b), rowOf(a) - rowOf(b));

const NEIGHBOURS = CELLS.map((cell) => CELLS.filter((other) => areNeighbours(cell, other)));

/** Bursts go off one after another. A prism finds its jewels one by one, and any other spreads from its cell. */
function unhurried(bursts: readonly Burst[]): { fires: number[]; hits: (number | undefined)[] } {
  const search = Math.max(PRISM_SEARCH.least, PRISM_SEARCH.perBurst * bursts.length);
  const fires: number[] = [];
  const hits: (number | undefined)[] = [];
  let time = WIND_UP;
  for (const { shape, cell, reaches } of bursts) {
    const isPrism = shape === 'prism';
    reaches.forEach((other, index) => {
      const delay = isPrism ? (search * (index + 1)) / reaches.length : ACROSS_A_CELL * distance(cell, other);
      hits[other] = Math.min(hits[other] ?? Infinity, time + delay);
    });
    fires.push(time);
    // A special stays until it has gone off, whatever reached it before.
    hits[cell] = isPrism ? time + search : time;
    time += isPrism ? search : BETWEEN_BURSTS;
  }
  return { fires, hits };
}

export function stagingOf(wave: WaveEvent, followsSwap: boolean): Staging {
  const startsAt = followsSwap ? SWAP_TIME : 0;
  const pause = pauseBeforeFall(wave);
  const fall = fallTime(Math.max(...CELLS.map((cell) => rowOf(cell) - rowOf(wave.routes[cell]?.[0] ?? cell))));
  const { fires, hits } = unhurried(wave.bursts);
  // A crate is also struck by what goes beside it.
  const hitOf = (cell: Cell): number => hits[cell] ?? NEIGHBOURS[cell].map((other) => hits[other]).find(Boolean) ?? 0;
  const last = Math.max(...CELLS.map(hitOf));
  const pace = Math.min(1, (pause + BOUNCE_TIME + MOST_OF_FALL * fall - CLEARANCE) / last);
  const hang = Math.max(pause, last * pace + CLEARANCE);
  const falling = Math.min(fall, pause + fall + BOUNCE_TIME - hang);
  return {
    startsAt,
    firesAt: fires.map((time) => startsAt + time * pace),
    hitsAt: CELLS.map((cell) => startsAt + hitOf(cell) * pace),
    fallsAt: startsAt + hang,
    fallPace: fall > 0 ? falling / fall : 1,
    landsAt: startsAt + hang + falling,
  };
}
