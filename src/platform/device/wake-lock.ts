/** Keeps the screen on, where the browser allows it, until the returned function is called or the page is hidden. */
export function stayAwake(): () => void {
  const lock = 'wakeLock' in navigator ? navigator.wakeLock.request('screen').catch(() => undefined) : undefined;
  return () => void lock?.then((held) => held?.release()).catch(() => undefined);
}
