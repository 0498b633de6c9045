import { celebration } from '../../../board/effects/celebration';
import { type Answer, type Beat, type Choreography, float, sound } from '../../../board/effects/choreography';
import { GOLD, gather, ring, sparkle, WHITE } from '../../../board/effects/lights';
import { spray } from '../../../board/effects/particles';
import type { MoveSize } from '../../../core/contract/cue';
import { PALETTE } from '../../../core/palette';
import { formatCount } from '../../../text/format';
import { isPerfect, type State } from '../rules';
import { type Jump, placeOf } from '../rules/board';
import { HOP_MS } from './marbles';

const LONG_CHAIN = 4;

function sizeOf({ chain, outcome }: State): MoveSize {
  if (outcome === 'won' || chain >= LONG_CHAIN) return 'great';
  return chain > 1 ? 'good' : 'plain';
}

function answer(events: readonly Jump[], state: State): Answer {
  const jump = events[events.length - 1];
  const { chain, outcome } = state;
  const size = sizeOf(state);
  const from = placeOf(state, jump.from);
  const over = placeOf(state, jump.over);
  const to = placeOf(state, jump.to);
  const beats: Beat[] = [sound('marbleLand', HOP_MS), sound('marbleRoll', HOP_MS / 2)];
  if (size === 'great') beats.push(gather(to, 0, HOP_MS, 1.8, GOLD), ...celebration(to, HOP_MS, state));
  if (chain > 1) {
    const sparks = {
      count: 4 + 2 * Math.min(chain, 5),
      shape: 'shard',
      size: 0.13,
      reach: 1.2,
      fall: 0.3,
      duration: 420,
    } as const;
    beats.push(sparkle(from, 0, 0.35), sparkle(over, HOP_MS / 2, 0.5), ring(to, HOP_MS, 1.1, PALETTE.teal));
    beats.push(spray(to, HOP_MS, { ...sparks, colours: [WHITE, PALETTE.teal] }));
    beats.push(
      float({ x: to.x, y: to.y - 0.6 }, HOP_MS, `×${formatCount(chain)}`),
      sound('marbleChain', HOP_MS, chain - 1),
    );
  }
  if (outcome === 'won') beats.push(sound('lastMarble', HOP_MS), sparkle(to, HOP_MS + 150, 0.9, WHITE, 600));
  else if (chain === LONG_CHAIN) beats.push(sound('flourish', HOP_MS + 80));
  if (isPerfect(state))
    beats.push(
      ...[0, 1, 2].map((index) => ring(to, HOP_MS + 130 * index, (state.width / 2) * (1 - 0.2 * index), WHITE, 700)),
    );
  return { size, beats };
}

export const choreography: Choreography<State, Jump> = { answer };
