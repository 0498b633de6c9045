import type { Cue } from '../../core/contract/cue';
import { EFFECTS } from './effects';
import { ratioOf } from './scale';
import { type Recipe, render, SAMPLE_RATE } from './synth';

/** Higher than this, a cascade would turn shrill. */
export const HIGHEST_RISE = 7;
/** In seconds. A sound that starts this close to its twin would only make it louder. */
const TWIN_GAP = 0.03;
/** Each repeat differs by up to these parts, so that none sounds stamped out. */
const VARIATION = { pitch: 0.006, gain: 0.15 };
const PREPARING_GAP_MS = 20;
const ROOM: Recipe = { level: 'plain', layers: [{ hz: 2600, toHz: 700, q: 0.8, gain: 1, at: 12, decay: 650 }] };
const ROOM_GAIN = 0.3;
/** Takes the edge off a sound that has climbed. */
const MELLOWING = { type: 'lowpass', frequency: 5000, Q: -3 } as const;
const LIMITER = { threshold: -9, knee: 3, ratio: 20, attack: 0.001, release: 0.15 };
/** A browser's limiter raises its output to full scale, and may let a first instant through. */
const HEADROOM = 0.85;

const vary = (part: number): number => 1 + part * (2 * Math.random() - 1);

function bufferOf(recipe: Recipe, sampleRate: number): AudioBuffer {
  const samples = render(recipe);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** Plays recipes through one limiter, with a little room. */
export class Mixer {
  readonly context: AudioContext;
  readonly input: AudioNode;
  readonly #buffers = new Map<Recipe, AudioBuffer>();
  /** When each effect was last set to start. */
  readonly #starts = new Map<string, number>();

  constructor(context: AudioContext) {
    this.context = context;
    this.input = new BiquadFilterNode(context, MELLOWING);
    const limiter = new DynamicsCompressorNode(context, LIMITER);
    // A convolver takes samples only at the context's own rate.
    const room = new ConvolverNode(context, { buffer: bufferOf(ROOM, context.sampleRate) });
    this.input.connect(limiter);
    this.input
      .connect(room)
      .connect(new GainNode(context, { gain: ROOM_GAIN }))
      .connect(limiter);
    limiter.connect(new GainNode(context, { gain: HEADROOM })).connect(context.destination);
    this.#prepare(Object.values(EFFECTS));
  }

  playCue({ sound, start = 0, rise = 0 }: Cue): void {
    const at = this.context.currentTime + start / 1000;
    if (Math.abs(at - (this.#starts.get(sound) ?? -1)) < TWIN_GAP) return;
    this.#starts.set(sound, at);
    this.play(EFFECTS[sound], { at, note: Math.min(rise, HIGHEST_RISE), gain: 1 }, this.input);
  }

  /** Renders the effects one at a time, so that a great move does not have to. Together they take about 80 ms. */
  #prepare([next, ...others]: readonly Recipe[]): void {
    if (!next) return;
    this.#cached(next);
    setTimeout(() => this.#prepare(others), PREPARING_GAP_MS);
  }

  /** `at` is on the context's clock. */
  play(recipe: Recipe, { at, note, gain }: { at: number; note: number; gain: number }, output: AudioNode): void {
    const buffer = this.#cached(recipe);
    const playbackRate = ratioOf(note) * vary(VARIATION.pitch);
    const source = new AudioBufferSourceNode(this.context, { buffer, playbackRate });
    source.connect(new GainNode(this.context, { gain: gain * vary(VARIATION.gain) })).connect(output);
    source.start(at);
  }

  #cached(recipe: Recipe): AudioBuffer {
    const buffer = this.#buffers.get(recipe) ?? bufferOf(recipe, SAMPLE_RATE);
    this.#buffers.set(recipe, buffer);
    return buffer;
  }
}
