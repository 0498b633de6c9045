// What sounds are made of. A struck thing is a noisy attack and a few partials, of which the high ones die first.
import { pitchOf } from './scale';
import type { Layer } from './synth';

/** A note of the scale, and how many milliseconds it rings. */
export type Material = (note: number, decay: number) => Layer[];

/** `ratios` and `gains` are those of the partials besides the note itself. */
function struck(ratios: readonly number[], gains: readonly number[], attack: Layer): Material {
  return (note, decay) => {
    const hz = pitchOf(note);
    const partials = ratios.map((ratio, index) => ({
      hz: hz * ratio,
      gain: gains[index],
      decay: decay / Math.max(1, ratio ** 0.8),
    }));
    return [attack, { hz, gain: 1, decay }, ...partials];
  };
}

function blown(harmonics: readonly number[], breath: number): Material {
  return (note, decay) => {
    const hz = pitchOf(note);
    const tones = harmonics.map((gain, index) => ({ hz: hz * (index + 1), gain, attack: 45, decay }));
    return [...tones, { hz, q: 14, gain: breath, attack: 25, decay }];
  };
}

/** A band of noise that sweeps from one pitch to another. */
export const rush = (hz: number, toHz: number, attack: number, decay: number, gain = 1): Layer[] => [
  { hz, toHz, q: 2.5, gain, attack, decay },
];

/** A pure tone that slides. */
export const slur = (hz: number, toHz: number, decay: number, gain = 1, attack?: number): Layer[] => [
  { hz, toHz, gain, attack, decay },
];

const tap = (hz: number, decay: number, gain: number): Layer => ({ hz, q: 2, gain, decay });

export const wood = struck([2.57, 4.2], [0.35, 0.12], tap(1100, 25, 0.7));
export const marimba = struck([3.98], [0.16], tap(800, 18, 0.25));
export const glass = struck([2.76, 5.4], [0.24, 0.05], tap(2400, 12, 0.25));
export const marble = struck([1.52, 2.9], [0.5, 0.2], tap(2000, 14, 0.9));
export const ice = struck([1.37, 1.91], [0.6, 0.35], tap(2600, 30, 0.9));
export const iron = struck([1.47, 2.09, 3.3], [0.7, 0.5, 0.25], tap(1400, 30, 0.8));
export const brass = struck([0.5, 2, 3.01, 4.17], [0.2, 0.45, 0.2, 0.08], tap(1800, 15, 0.25));
export const string = struck([2, 3, 4], [0.5, 0.25, 0.1], tap(900, 15, 0.15));
export const chime = struck([2, 3], [0.18, 0.05], tap(1200, 10, 0.05));
export const pipe = blown([1, 0.2, 0.08], 0.3);
export const reed = blown([1, 0.8, 0.6, 0.35, 0.2], 0.15);

/** A pop is a tone that bends up into its note. */
export const cork: Material = (note, decay) => [
  tap(900, 14, 0.5),
  ...slur(pitchOf(note) * 0.6, pitchOf(note), 45, 0.8),
  { hz: pitchOf(note), gain: 0.7, at: 14, decay },
];

/** A weight that lands. A phone's speaker gives little under 300 Hz, so most of it lies above that. */
export const thump = (decay: number, gain = 1): Layer[] => [
  ...slur(260, 110, decay, 0.45 * gain),
  ...slur(520, 330, decay * 0.6, 0.8 * gain),
  ...rush(900, 480, 2, decay, 0.9 * gain),
];

/** Later, and louder or softer. */
export const after = (ms: number, layers: readonly Layer[], gain = 1): Layer[] =>
  layers.map((layer) => ({ ...layer, at: (layer.at ?? 0) + ms, gain: layer.gain * gain }));

/** Notes one after another, `gap` milliseconds apart, each `fade` times as loud as the last. */
export const run = (material: Material, notes: readonly number[], gap: number, decay: number, fade = 1): Layer[] =>
  notes.flatMap((note, index) => after(index * gap, material(note, decay), fade ** index));
