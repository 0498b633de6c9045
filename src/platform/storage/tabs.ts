/** What this tab has just written, for other tabs to read again. */
export type TabMessage = { readonly play: string } | { readonly household: true };

export class Tabs {
  readonly #channel = new BroadcastChannel('window-seat');

  tell(news: TabMessage): void {
    this.#channel.postMessage(news);
  }

  listen(hear: (news: TabMessage) => void): void {
    this.#channel.addEventListener('message', ({ data }: MessageEvent<TabMessage>) => hear(data));
  }
}
