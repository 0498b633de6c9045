// The look and sound of each special going off.
import { RAINBOW } from '../../../board/effects/celebration';
import { type Beat, sound } from '../../../board/effects/choreography';
import { type Beam, beam, fireball, GOLD, gather, ring, sparkle, WHITE } from '../../../board/effects/lights';
import { spray } from '../../../board/effects/particles';
import { ARROWS, contains, type Point, type Size } from '../../../core/cell';
import { PALETTE } from '../../../core/palette';
import { pointOf } from '../rules/board';
import type { Burst } from '../rules/wave';

/** A burst in its wave. */
export interface Shot {
  readonly burst: Burst;
  readonly at: Point;
  readonly start: number;
  /** How many went off before it. */
  readonly rank: number;
  readonly size: Size;
  /** By cell. */
  readonly hitsAt: readonly number[];
}

const FIRE = [PALETTE.coral, PALETTE.amber, WHITE];
const FROST = '#8FE3FF';
const STRAIGHT = Object.values(ARROWS);
const SLANTED = STRAIGHT.map(({ x, y }) => ({ x: x - y, y: x + y }));
const BEAM_SPEED = 26;
const MOST_RAY_NOTES = 8;

/** Beams from a place to the board's edges. */
function beamsOut({ at, start, size }: Shot, ways: readonly Point[], look: Omit<Beam, 'travel'>): Beat[] {
  return ways.map((way) => {
    const along = (steps: number): Point => ({ x: at.x + way.x * steps, y: at.y + way.y * steps });
    let steps = 0;
    while (contains(size, along(steps + 1))) steps++;
    return beam(at, along(steps + 0.5), start, { ...look, travel: BEAM_SPEED * (steps + 1) });
  });
}

const embers = ({ at, start }: Shot, count: number, reach: number): Beat =>
  spray(at, start, { count, reach, colours: FIRE, shape: 'dot', size: 0.09, fall: 0.6, duration: 620 });

/** Each ray finds its jewel just as that goes. */
function prismRays({ burst, at, start, hitsAt }: Shot): Beat[] {
  const end = hitsAt[burst.cell];
  const notesEvery = Math.ceil(burst.reaches.length / MOST_RAY_NOTES);
  return burst.reaches.flatMap((cell, index) => {
    const colour = RAINBOW[index % RAINBOW.length];
    const leaves = start + ((end - start) * index) / burst.reaches.length - 40;
    const to = pointOf(cell);
    return [
      beam(at, to, leaves, { colour, width: 0.2, travel: 60, duration: end - leaves + 220 }),
      sparkle(to, leaves + 50, 0.65),
      ...(index % notesEvery === 0 ? [sound('prismRay', leaves, index / notesEvery)] : []),
    ];
  });
}

export const LOOKS: Readonly<Record<Burst['shape'], (shot: Shot) => Beat[]>> = {
  blast: (shot) => [
    fireball(shot.at, shot.start, 1.75, FIRE),
    embers(shot, 6, 2.2),
    sound('blast', shot.start, shot.rank),
  ],
  bigBlast: (shot) => [
    fireball(shot.at, shot.start, 3.1, [PALETTE.violet, ...FIRE], 640),
    ring(shot.at, shot.start, 3.6, WHITE, 480),
    ring(shot.at, shot.start + 130, 4.2, PALETTE.coral, 560),
    embers(shot, 16, 4),
    sound('bigBlast', shot.start),
  ],
  cross: (shot) => [
    ...beamsOut(shot, STRAIGHT, { colour: FROST, width: 0.7, duration: 460 }),
    sparkle(shot.at, shot.start, 1.3),
    sound('beam', shot.start, shot.rank),
  ],
  wideCross: (shot) => [
    ...beamsOut(shot, STRAIGHT, { colour: PALETTE.coral, width: 2.9, duration: 520 }),
    ...beamsOut(shot, STRAIGHT, { colour: GOLD, width: 0.9, duration: 760 }),
    fireball(shot.at, shot.start, 2, FIRE, 560),
    sound('wideBeam', shot.start),
  ],
  star: (shot) => [
    ...beamsOut(shot, STRAIGHT, { colour: PALETTE.violet, width: 0.7, duration: 700 }),
    ...beamsOut({ ...shot, start: shot.start + 60 }, SLANTED, { colour: FROST, width: 0.55, duration: 700 }),
    sparkle(shot.at, shot.start, 2.4, WHITE, 700),
    sound('starBeam', shot.start),
  ],
  prism: (shot) => [
    ...prismRays(shot),
    sparkle(shot.at, shot.start, 1.2, WHITE, shot.hitsAt[shot.burst.cell] - shot.start + 200),
  ],
  everything: ({ at, start }) => [
    ...RAINBOW.map((colour, index) => ring(at, start + index * 70, 8 - index * 0.8, colour, 700)),
    sparkle(at, start, 3, WHITE, 800),
    sound('nova', start),
  ],
};

/** Light closes on the first special before it goes off. */
export const windUp = ({ at, start }: Shot): Beat[] => [
  gather(at, 0, start, 1.7, WHITE),
  sound('charge', Math.max(0, start - 140)),
];
