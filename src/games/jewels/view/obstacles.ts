// How ice cracks and shatters, crates splinter, ivy is cut and grows, and luggage lands.
import { type Beat, sound } from '../../../board/effects/choreography';
import { effect } from '../../../board/effects/choreography';
import { ring, WHITE } from '../../../board/effects/lights';
import { spray } from '../../../board/effects/particles';
import type { Point } from '../../../core/cell';

const ICE = [WHITE, '#BFE4F2', '#7DB4D3'];
const WOOD = ['#EBBC7A', '#B57A3E', '#DDA662'];
const LEAVES = ['#7CC45A', '#4F9A45', '#2F6B35'];
const STEEL = ['#C3CCD6', '#8A97A6'];
/** Each crack's corners, out from the middle of its cell. */
const CRACKS = 'M0 0l.14-.12.06-.18.22-.14M0 0l-.18-.06-.1-.16-.18-.06M0 0l-.08.18-.2.1-.08.18M0 0l.2.1.06.2.2.1';

type Breaking = (at: Point, start: number) => Beat[];

export const crackIce: Breaking = (at, start) => [
  effect(at, start, 460, (pen, part) => {
    const grown = Math.min(1, 0.3 + 5 * part);
    pen.scale(grown, grown);
    pen.strokeStyle = WHITE;
    pen.lineWidth = 0.07;
    pen.stroke(new Path2D(CRACKS));
  }),
  spray(at, start, { count: 4, colours: ICE, shape: 'dot', size: 0.06, reach: 0.8, fall: 0.5, duration: 420 }),
  sound('iceCrack', start),
];

export const shatterIce: Breaking = (at, start) => [
  spray(at, start, { count: 7, colours: ICE, shape: 'shard', size: 0.26, reach: 1.1, fall: 1.1, duration: 560 }),
  sound('iceShatter', start),
];

/** Its steel corners fly off, and a plain crate is left. */
export const knockCrate: Breaking = (at, start) => [
  spray(at, start, { count: 5, colours: STEEL, shape: 'chip', size: 0.17, reach: 1.1, fall: 1.4, duration: 520 }),
  sound('crateKnock', start),
];

export const splinterCrate: Breaking = (at, start) => [
  spray(at, start, { count: 8, colours: WOOD, shape: 'splinter', size: 0.24, reach: 1.3, fall: 1.5, duration: 620 }),
  sound('crateSplinter', start),
];

export const cutIvy: Breaking = (at, start) => [
  spray(at, start, { count: 7, colours: LEAVES, shape: 'shard', size: 0.24, reach: 1, fall: 0.6, duration: 760 }),
  sound('ivyCut', start),
];

export const growIvy: Breaking = (at, start) => [ring(at, start, 0.9, LEAVES[0]), sound('ivyGrow', start)];

/** It drops out of the board, and raises dust on the platform. */
export const landLuggage: Breaking = ({ x, y }, start) => [
  spray({ x, y: y + 0.55 }, start + 120, {
    count: 8,
    colours: [WHITE, '#DDD0B8'],
    shape: 'dot',
    size: 0.17,
    reach: 0.9,
    fall: -0.3,
    duration: 480,
  }),
  sound('luggage', start + 120),
];
