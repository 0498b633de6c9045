// Turns a recipe into samples, with no browser, so that tests and `npm run sounds` measure what is played.
import { Random } from '../../core/random';

export const SAMPLE_RATE = 44_100;

/** A sine wave, or with `q` a band of noise. Times are in milliseconds. */
export interface Layer {
  readonly hz: number;
  /** The pitch that it glides to while it can still be heard well. */
  readonly toHz?: number;
  /** How narrow the band is. */
  readonly q?: number;
  readonly gain: number;
  readonly at?: number;
  readonly attack?: number;
  /** How long it takes to die away, by 60 dB. */
  readonly decay: number;
}

/** Decibels below full scale, of a sound's loudest tenth of a second. */
export const LEVELS = { faint: -30, plain: -24, good: -21, great: -18 };

export interface Recipe {
  readonly level: keyof typeof LEVELS;
  readonly layers: readonly Layer[];
}

/** Anything quicker is heard as a click. */
const LEAST_ATTACK = 2;
const SILENT = 0.001;
const LOUD_PART = 0.4;
const LOUDNESS_WINDOW = 100;

const samplesIn = (ms: number): number => Math.ceil((ms * SAMPLE_RATE) / 1000);

const lengthOf = ({ attack = LEAST_ATTACK, decay }: Layer): number => samplesIn(attack + decay);

const startOf = ({ at = 0 }: Layer): number => samplesIn(at);

const tuningOf = (hz: number): number => 2 * Math.sin((Math.PI * hz) / SAMPLE_RATE);

/** One resonator makes both kinds: undamped and plucked it rings as a sine, and damped it filters the noise fed to it. */
function addLayer(samples: Float32Array, layer: Layer, random: Random): void {
  const { hz, toHz = hz, q, gain, attack = LEAST_ATTACK, decay } = layer;
  const start = startOf(layer);
  const length = lengthOf(layer);
  const rising = samplesIn(attack);
  const fading = SILENT ** (1 / samplesIn(decay));
  const glide = samplesIn(attack + decay * LOUD_PART);
  const gliding = (tuningOf(toHz) / tuningOf(hz)) ** (1 / glide);
  const damping = q ? 1 / q : 0;
  let tuning = tuningOf(hz);
  // Makes a band of noise about as loud as a sine, however narrow or low it is.
  const drive = Math.sqrt((3 * damping) / tuning);
  let low = q ? 0 : -1;
  let band = 0;
  let level = 0;
  for (let index = 0; index < length; index++) {
    const noise = q ? drive * (random.next() / 0x8000_0000 - 1) : 0;
    band += tuning * (noise - low - damping * band);
    low += tuning * band;
    if (index < glide) tuning *= gliding;
    level = index < rising ? ((index + 1) / rising) ** 2 : level * fading;
    // Noise is taken from the low side, where it has no hiss.
    samples[start + index] += gain * level * (q ? low : band);
  }
}

/** The root mean square of the loudest tenth of a second. */
function loudnessOf(samples: Float32Array): number {
  const window = samplesIn(LOUDNESS_WINDOW);
  let energy = 0;
  let most = 0;
  for (let index = 0; index < samples.length; index++) {
    energy += samples[index] ** 2;
    if (index >= window) energy -= samples[index - window] ** 2;
    if (energy > most) most = energy;
  }
  return Math.sqrt(most / window);
}

/** The same recipe always gives the same samples, at exactly its level. */
export function render({ level, layers }: Recipe): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.max(...layers.map((layer) => startOf(layer) + lengthOf(layer))));
  const random = new Random(layers.length);
  for (const layer of layers) addLayer(samples, layer, random);
  const gain = 10 ** (LEVELS[level] / 20) / loudnessOf(samples);
  for (let index = 0; index < samples.length; index++) samples[index] *= gain;
  return samples;
}
