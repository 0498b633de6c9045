import type { Cue } from '../../core/contract/cue';
import type { Region } from '../../core/contract/journey';
import { optional } from '../../core/optional';
import { Mixer } from './mixer';
import { Music } from './music';

/** A sound that has waited this long for audio to start no longer belongs to its move. */
const LATE_MS = 300;
const FROZEN_MS = 500;

export interface Switches {
  readonly hasEffects: boolean;
  readonly hasMusic: boolean;
}

/** Owns the audio context, which runs only while a switch is on and the page is seen. */
export class Speaker {
  readonly #region: () => Region | undefined;
  #switches: Switches = { hasEffects: false, hasMusic: false };
  #mixer: Mixer | undefined;
  #music: Music | undefined;

  constructor(region: () => Region | undefined) {
    this.#region = region;
    // iOS starts audio only during a tap or a key press, never a swipe, so any tap readies it for the swipes that follow.
    // The board cancels its clicks.
    for (const type of ['touchend', 'click', 'keydown']) addEventListener(type, () => this.#follow());
    document.addEventListener('visibilitychange', () => this.#follow());
  }

  set(switches: Switches): void {
    this.#switches = switches;
    this.#follow();
  }

  play(cues: readonly Cue[]): void {
    if (!this.#switches.hasEffects || document.hidden) return;
    const mixer = this.#open();
    const deadline = performance.now() + LATE_MS;
    const playAll = (): void => {
      if (performance.now() < deadline) for (const cue of cues) mixer.playCue(cue);
    };
    if (mixer.context.state === 'running') playAll();
    else void optional(this.#start(mixer).then(playAll));
  }

  #open(): Mixer {
    if (this.#mixer) return this.#mixer;
    // Safari would otherwise stop the player's own podcast. Other browsers always mix.
    const { audioSession } = navigator as { audioSession?: { type: string } };
    if (audioSession) audioSession.type = 'ambient';
    const context = new AudioContext();
    context.addEventListener('statechange', () => this.#followMusic());
    this.#mixer = new Mixer(context);
    return this.#mixer;
  }

  #follow(): void {
    const { hasEffects, hasMusic } = this.#switches;
    const isWanted = (hasEffects || hasMusic) && !document.hidden;
    const isRunning = this.#mixer?.context.state === 'running';
    if (isWanted && !isRunning) void optional(this.#start(this.#open()));
    if (!isWanted && isRunning) void this.#mixer?.context.suspend();
    this.#followMusic();
  }

  #followMusic(): void {
    const mixer = this.#mixer;
    if (this.#switches.hasMusic && !document.hidden && mixer?.context.state === 'running') {
      this.#music ??= new Music(mixer, this.#region);
    } else {
      this.#music?.stop();
      this.#music = undefined;
    }
  }

  /** After the background, iOS may leave a context frozen for good. It is dropped, so that the next tap makes another. */
  #start(mixer: Mixer): Promise<void> {
    const { context } = mixer;
    const { currentTime } = context;
    setTimeout(() => {
      if (this.#mixer !== mixer || context.state === 'suspended' || context.currentTime > currentTime) return;
      this.#mixer = undefined;
      void optional(context.close());
    }, FROZEN_MS);
    return context.resume();
  }
}
