// A data channel to one other phone, with no server of any kind.
import { candidatesOf, descriptionOf, type Endpoint, endpointOf } from '../../core/exchange/endpoint';
import { optional } from '../../core/optional';
import { openCamera } from './camera';

/** How long the question about the camera may stand unanswered. */
const CAMERA_MS = 8000;
const GATHERING_MS = 2000;

export interface WireListener {
  opened(): void;
  received(data: string | ArrayBuffer): void;
  closed(): void;
}

/** Whole messages, in order, each once. */
export interface Wire {
  listen(listener: WireListener): void;
  send(data: string | ArrayBuffer): void;
  close(): void;
}

const within = (ms: number, work: Promise<unknown>): Promise<unknown> =>
  Promise.race([work, new Promise((done) => setTimeout(done, ms))]);

/** Browsers give a phone's real addresses only while its camera is allowed, and a hotspot may have no other. */
async function withCamera<Value>(work: () => Promise<Value>): Promise<Value> {
  const camera = optional(openCamera());
  await within(CAMERA_MS, camera);
  return work().finally(() => void camera.then((stream) => stream?.getTracks().forEach((track) => track.stop())));
}

export class Peer implements Wire {
  readonly #connection = new RTCPeerConnection({ iceServers: [] });
  readonly #channel = this.#connection.createDataChannel('', { negotiated: true, id: 0 });

  offer(): Promise<Endpoint> {
    return withCamera(() => this.#gather());
  }

  answer(theirs: Endpoint): Promise<Endpoint> {
    return withCamera(async () => {
      await this.#connection.setRemoteDescription({ type: 'offer', sdp: descriptionOf(theirs, 'offer') });
      const own = await this.#gather();
      await this.#call(theirs, own);
      return own;
    });
  }

  async accept(theirs: Endpoint, own: Endpoint): Promise<void> {
    await this.#connection.setRemoteDescription({ type: 'answer', sdp: descriptionOf(theirs, 'answer') });
    await this.#call(theirs, own);
  }

  listen(listener: WireListener): void {
    const channel = this.#channel;
    channel.binaryType = 'arraybuffer';
    channel.addEventListener('open', () => listener.opened());
    channel.addEventListener('message', ({ data }) => listener.received(data as string | ArrayBuffer));
    channel.addEventListener('close', () => listener.closed());
  }

  send(data: string | ArrayBuffer): void {
    // Either type is taken, but by two overloads.
    if (this.#channel.readyState === 'open') this.#channel.send(data as string);
  }

  close(): void {
    this.#connection.close();
  }

  async #gather(): Promise<Endpoint> {
    const connection = this.#connection;
    const gathered = new Promise<void>((done) =>
      connection.addEventListener('icecandidate', ({ candidate }) => candidate ?? done()),
    );
    await connection.setLocalDescription();
    await within(GATHERING_MS, gathered);
    return endpointOf(connection.localDescription?.sdp ?? '');
  }

  async #call(theirs: Endpoint, own: Endpoint): Promise<void> {
    const add = (candidate: string): Promise<unknown> =>
      optional(this.#connection.addIceCandidate({ candidate, sdpMid: '0' }));
    await Promise.all(candidatesOf(theirs, own).map(add));
  }
}
