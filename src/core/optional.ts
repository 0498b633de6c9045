/**
 * For work that the player did not ask for, and that the app does well enough without: a cache, par, a wake lock.
 * A failure gives undefined, and is told to the console only. Any other failure must reach the player.
 */
export async function optional<Value>(work: Promise<Value> | undefined): Promise<Value | undefined> {
  try {
    return await work;
  } catch (error) {
    console.error(error);
    return undefined;
  }
}
