const HALF = 13;
const BITS_IN = new Uint8Array(1 << HALF);
for (let mask = 1; mask < BITS_IN.length; mask++) BITS_IN[mask] = BITS_IN[mask >> 1] + (mask & 1);

/** For masks of up to 26 bits: one column, with bit 0 on the floor. */
export const countBits = (mask: number): number => BITS_IN[mask & 0x1fff] + BITS_IN[mask >> HALF];

export const topBit = (mask: number): number => 31 - Math.clz32(mask);

export const countRuns = (mask: number): number => countBits(mask & ~(mask >> 1));
