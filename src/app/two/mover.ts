import { signal } from '@preact/signals';
import { LARGEST_MESSAGE, type Message } from '../../core/two/messages';
import type { Wire } from '../../platform/device/peer';
import type { App } from '../app';
import { backupFiles } from '../exchange/backup';
import { Link } from './link';

/** The receiver says how much it has each time this much more has come, and the sender runs at most four times as far ahead. */
const BATCH = 32 * LARGEST_MESSAGE;

export interface Transfer {
  readonly isSending: boolean;
  readonly bytes: number;
  readonly total: number;
}

const sum = (sizes: readonly number[]): number => sizes.reduce((total, size) => total + size, 0);

/** Carries a backup over a link, from whichever phone's player agrees to send theirs. It imports nothing by itself. */
export class Mover {
  readonly link: Link;
  readonly transfer = signal<Transfer | undefined>(undefined);
  /** Given once they have all come. */
  readonly files = signal<readonly Blob[]>([]);
  readonly #app: App;
  #outgoing: Blob | undefined;
  #sent = 0;
  #sizes: readonly number[] | undefined;
  #pieces: Blob[] = [];
  #received = 0;

  constructor(app: App, wire: Wire) {
    this.#app = app;
    this.link = new Link(wire, app.clock, { take: (message) => this.#take(message) });
  }

  /** False if storage failed, so that only what is in memory was sent. */
  async send(): Promise<boolean> {
    const { files, isPartial } = await backupFiles(this.#app);
    this.link.inTurn(() => {
      if (this.#outgoing) return undefined;
      this.#outgoing = new Blob(files);
      this.link.send({ type: 'backup', sizes: files.map(({ size }) => size) });
      return this.#sendOn(this.#outgoing, 0);
    });
    return !isPartial;
  }

  async #sendOn(outgoing: Blob, confirmed: number): Promise<boolean> {
    if (confirmed > this.#sent) return false;
    this.transfer.value = { isSending: true, bytes: confirmed, total: outgoing.size };
    const bytes = await outgoing.slice(this.#sent, Math.max(this.#sent, confirmed + 4 * BATCH)).arrayBuffer();
    for (let from = 0; from < bytes.byteLength; from += LARGEST_MESSAGE) {
      this.link.send(bytes.slice(from, from + LARGEST_MESSAGE));
    }
    this.#sent += bytes.byteLength;
    return true;
  }

  #take(message: Message | ArrayBuffer): boolean | Promise<boolean> {
    if (message instanceof ArrayBuffer) return !!this.#sizes && this.#takePiece(this.#sizes, message);
    if (message.type === 'got') return !!this.#outgoing && this.#sendOn(this.#outgoing, message.bytes);
    if (message.type !== 'backup' || this.#sizes) return false;
    this.#sizes = message.sizes;
    this.transfer.value = { isSending: false, bytes: 0, total: sum(message.sizes) };
    return true;
  }

  #takePiece(sizes: readonly number[], piece: ArrayBuffer): boolean {
    const total = sum(sizes);
    // Only the last piece may be short, so that there cannot be millions.
    if (piece.byteLength === 0 || piece.byteLength !== Math.min(LARGEST_MESSAGE, total - this.#received)) return false;
    this.#pieces.push(new Blob([piece]));
    const bytes = (this.#received += piece.byteLength);
    if (bytes % BATCH > 0 && bytes < total) return true;
    this.link.send({ type: 'got', bytes });
    this.transfer.value = { isSending: false, bytes, total };
    if (bytes < total) return true;
    const whole = new Blob(this.#pieces.splice(0));
    this.files.value = sizes.map((size, index) => whole.slice(sum(sizes.slice(0, index))).slice(0, size));
    return true;
  }
}
