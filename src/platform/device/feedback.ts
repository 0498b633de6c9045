import type { Cue } from '../../core/contract/controls';

export type Feedback = Cue | { readonly name: 'win' | 'end'; readonly rise?: undefined };

interface Voice {
  /** Steps up a pentatonic scale, so that any two sounds agree. */
  readonly notes: readonly number[];
  readonly seconds: number;
  readonly wave: OscillatorType;
  readonly buzz: readonly number[];
}

const VOICES: Record<Feedback['name'], Voice> = {
  pick: { notes: [8], seconds: 0.04, wave: 'sine', buzz: [] },
  move: { notes: [5], seconds: 0.05, wave: 'sine', buzz: [] },
  land: { notes: [1], seconds: 0.09, wave: 'triangle', buzz: [8] },
  clear: { notes: [5, 7], seconds: 0.12, wave: 'sine', buzz: [12] },
  blast: { notes: [0, 5, 8, 10], seconds: 0.16, wave: 'triangle', buzz: [25] },
  refuse: { notes: [-2, -3], seconds: 0.08, wave: 'triangle', buzz: [6, 40, 6] },
  advance: { notes: [5, 8, 10], seconds: 0.22, wave: 'sine', buzz: [15, 50, 15] },
  win: { notes: [5, 7, 8, 10, 12], seconds: 0.3, wave: 'sine', buzz: [20, 60, 20, 60, 40] },
  end: { notes: [5, 3, 0], seconds: 0.3, wave: 'sine', buzz: [30] },
};

const SEMITONES = [0, 2, 4, 7, 9];
const LOUDNESS = 0.07;
const HIGHEST_RISE = 8;

const pitchOf = (note: number): number => 220 * 2 ** (Math.floor(note / 5) + SEMITONES[((note % 5) + 5) % 5] / 12);

let audio: AudioContext | undefined;

export function sound({ name, rise = 0 }: Feedback): void {
  if (typeof AudioContext === 'undefined') return;
  const context = (audio ??= new AudioContext());
  // iOS suspends audio in the background, and only a gesture such as this move can restart it.
  if (context.state !== 'running') context.resume().catch(() => undefined);
  const { notes, seconds, wave } = VOICES[name];
  notes.forEach((note, index) => {
    const start = context.currentTime + index * seconds * 0.4;
    const tone = new OscillatorNode(context, { type: wave, frequency: pitchOf(note + Math.min(rise, HIGHEST_RISE)) });
    const level = new GainNode(context, { gain: 0 });
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(LOUDNESS, start + 0.005);
    level.gain.exponentialRampToValueAtTime(0.0005, start + seconds);
    tone.connect(level).connect(context.destination);
    tone.start(start);
    tone.stop(start + seconds);
  });
}

export const canVibrate = (): boolean => 'vibrate' in navigator;

export function vibrate({ name }: Feedback): void {
  const { buzz } = VOICES[name];
  if (buzz.length > 0 && canVibrate() && navigator.userActivation?.hasBeenActive !== false)
    navigator.vibrate([...buzz]);
}
