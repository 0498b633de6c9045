import { signal } from '@preact/signals';
import { type Clock, Timer } from '../../core/clock';
import { LARGEST_MESSAGE, type Message, parseMessage } from '../../core/two/messages';
import type { Wire } from '../../platform/device/peer';

const PING_MS = 1000;
/** Silences after which the link is `weak`, and then `lost`. A browser goes on calling a dead channel open. */
const WEAK_MS = 3000;
const LOST_MS = 12_000;
/** While it is lost, so that a phone which wakes is not met by a flood. */
const SLOW_PING_MS = 10_000;

/** Each message spends from an allowance, which grows back. One that deals a round costs more, since that is stored. */
const ALLOWANCE = { most: 600, eachSecond: 40, deal: 20 };

/** `weak` and `lost` heal if anything is heard. `closed` and `refused` are final: the second is for an illegal message. */
export type Health = 'joining' | 'good' | 'weak' | 'lost' | 'closed' | 'refused';

export interface LinkListener {
  opened?(): Promise<void>;
  /** Messages are handed over one at a time. False, or a failure, ends the link. */
  take(message: Message | ArrayBuffer): boolean | Promise<boolean>;
}

/** The link to another phone: it knows whether they can be heard, and lets through only what is well formed. */
export class Link {
  readonly health = signal<Health>('joining');
  readonly #wire: Wire;
  readonly #clock: Clock;
  readonly #timer: Timer;
  readonly #listener: LinkListener;
  #heardAt = 0;
  #allowance = ALLOWANCE.most;
  #inTurn: Promise<unknown> = Promise.resolve();

  constructor(wire: Wire, clock: Clock, listener: LinkListener) {
    this.#wire = wire;
    this.#clock = clock;
    this.#timer = new Timer(clock);
    this.#listener = listener;
    wire.listen({
      opened: () => this.#open(),
      received: (data) => this.#receive(data),
      // What has already come is taken first.
      closed: () => this.inTurn(() => this.close()),
    });
  }

  get hasEnded(): boolean {
    return this.health.value === 'closed' || this.health.value === 'refused';
  }

  send(message: Message | ArrayBuffer): void {
    this.#wire.send(message instanceof ArrayBuffer ? message : JSON.stringify(message));
  }

  /** Runs a step between two messages. False, or a failure, ends the link. */
  inTurn(step: () => unknown): void {
    this.#inTurn = this.#inTurn
      .then(async () => !this.hasEnded && (await step()) === false && this.close('refused'))
      .catch(() => this.close('refused'));
  }

  close(health: 'closed' | 'refused' = 'closed'): void {
    if (this.hasEnded) return;
    this.#timer.clear();
    this.#wire.close();
    this.health.value = health;
  }

  #open(): void {
    if (this.health.peek() !== 'joining') return;
    this.#heardAt = this.#clock.now();
    this.health.value = 'good';
    this.inTurn(() => this.#listener.opened?.());
    this.#ping();
  }

  #ping(): void {
    const silence = this.#clock.now() - this.#heardAt;
    if (silence >= WEAK_MS) this.health.value = silence >= LOST_MS ? 'lost' : 'weak';
    this.send({ type: 'ping' });
    this.#timer.set(silence >= LOST_MS ? SLOW_PING_MS : PING_MS, () => this.#ping());
  }

  #receive(data: string | ArrayBuffer): void {
    if (this.hasEnded) return;
    this.#open();
    const now = this.#clock.now();
    const grown = this.#allowance + ((now - this.#heardAt) / 1000) * ALLOWANCE.eachSecond;
    const message = typeof data === 'string' ? parseMessage(data) : data;
    const wasLost = this.health.peek() === 'lost';
    this.#heardAt = now;
    this.#allowance = Math.min(ALLOWANCE.most, grown) - costOf(message);
    if (!message || this.#allowance < 0) return this.close('refused');
    this.health.value = 'good';
    if (wasLost) this.#ping();
    if (message instanceof ArrayBuffer || message.type !== 'ping') this.inTurn(() => this.#listener.take(message));
  }
}

function costOf(message: Message | ArrayBuffer | undefined): number {
  // Whoever takes bytes holds them to a stated total, so only their size is limited here.
  if (message instanceof ArrayBuffer) return message.byteLength > LARGEST_MESSAGE ? Infinity : 0;
  return message?.type === 'ask' || message?.type === 'deal' ? ALLOWANCE.deal : 1;
}
