export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0];

/** About 51 random bits. `randomUUID` is missing on plain HTTP, and would be long in a link. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(10)), (value) => (value % 36).toString(36)).join('');
