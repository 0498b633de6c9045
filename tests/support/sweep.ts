/** Set by `npm run bench -- sweeps`, which runs the slowest tests on all their cases. */
const IS_SWEEP = Boolean(process.env.SWEEP);

/** Every case in a sweep, and otherwise every seventh, which still meets each region of a journey. */
export const casesFrom = (cases) => cases.filter((_, index) => IS_SWEEP || index % 7 === 0);
