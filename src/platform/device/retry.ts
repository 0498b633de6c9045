const WAITS_MS = [300, 1000];

/** On a train, one request in a few is dropped, and the next one usually goes through. */
export async function withRetries<Value>(request: (attempt: number) => Promise<Value>, attempt = 0): Promise<Value> {
  try {
    return await request(attempt);
  } catch (error) {
    if (attempt === WAITS_MS.length) throw error;
    await new Promise((later) => setTimeout(later, WAITS_MS[attempt]));
    return withRetries(request, attempt + 1);
  }
}
