import type { Time } from '../../../core/contract/rules';

// These set when a wave lands, so they are part of the rules. The view keeps to them.
export const SWAP_TIME: Time = 110;
export const POP_TIME: Time = 140;
/** The longer pause that shows a special going off. */
export const BURST_TIME: Time = 280;
export const BOUNCE_TIME: Time = 70;
/** By rows fallen, under a steady acceleration. */
export const FALL_TIMES: readonly Time[] = [0, 150, 212, 260, 300, 335, 367, 397, 424];
