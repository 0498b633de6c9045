/** What this tab has just written, for other tabs to read again. */
export type News = { readonly play: string } | { readonly household: true };

export class Tabs {
  readonly #channel = new BroadcastChannel('window-seat');

  tell(news: News): void {
    this.#channel.postMessage(news);
  }

  listen(hear: (news: News) => void): void {
    this.#channel.addEventListener('message', ({ data }: MessageEvent<News>) => hear(data));
  }
}
