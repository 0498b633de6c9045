/** What this tab has just written, for other tabs to read again. */
export type TabMessage = { readonly play: string } | { readonly players: true };

export class Tabs {
  readonly #channel = new BroadcastChannel('window-seat');

  post(message: TabMessage): void {
    this.#channel.postMessage(message);
  }

  listen(listener: (message: TabMessage) => void): void {
    this.#channel.addEventListener('message', ({ data }: MessageEvent<TabMessage>) => listener(data));
  }
}
