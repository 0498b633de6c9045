import type { Cue } from '../../core/contract/controls';
import type { Prefs } from '../../core/contract/options';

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

/** A sound that has waited this long for audio to start no longer belongs to its move. */
const LATE_MS = 300;
const FROZEN_MS = 500;

let audio: AudioContext | undefined;

const ignore = (): void => undefined;

/** After the background, iOS may leave a context frozen for good. It is dropped, so that the next tap makes another. */
function start(context: AudioContext): Promise<void> {
  const { currentTime } = context;
  setTimeout(() => {
    if (audio !== context || context.state === 'suspended' || context.currentTime > currentTime) return;
    context.close().catch(ignore);
    audio = undefined;
  }, FROZEN_MS);
  return context.resume();
}

/**
 * iOS starts audio only during a tap or a key press, never a swipe. So while sound is on, any tap, such as the one that
 * opens a game, readies it for the swipes that follow.
 */
export function unlockAudioOnTaps(isSoundOn: () => boolean): void {
  if (typeof AudioContext === 'undefined') return;
  const unlock = (): void => {
    if (isSoundOn() && audio?.state !== 'running') start((audio ??= new AudioContext())).catch(ignore);
  };
  // The board cancels its clicks, and the Sound switch is on only after its `change`.
  for (const type of ['touchend', 'click', 'keydown', 'change']) addEventListener(type, unlock);
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) audio?.suspend().catch(ignore);
    else if (audio && isSoundOn()) start(audio).catch(ignore);
  });
}

function sound(feedback: Feedback): void {
  if (typeof AudioContext === 'undefined') return;
  const context = (audio ??= new AudioContext());
  if (context.state === 'running') return play(context, feedback);
  const deadline = performance.now() + LATE_MS;
  start(context).then(() => performance.now() < deadline && play(context, feedback), ignore);
}

function play(context: AudioContext, { name, rise = 0 }: Feedback): void {
  const { notes, seconds, wave } = VOICES[name];
  notes.forEach((note, index) => {
    const at = context.currentTime + index * seconds * 0.4;
    const tone = new OscillatorNode(context, { type: wave, frequency: pitchOf(note + Math.min(rise, HIGHEST_RISE)) });
    const level = new GainNode(context, { gain: 0 });
    level.gain.setValueAtTime(0, at).linearRampToValueAtTime(LOUDNESS, at + 0.005);
    level.gain.exponentialRampToValueAtTime(0.0005, at + seconds);
    tone.connect(level).connect(context.destination);
    tone.start(at);
    tone.stop(at + seconds);
  });
}

export const canVibrate = (): boolean => 'vibrate' in navigator;

function vibrate({ name }: Feedback): void {
  const { buzz } = VOICES[name];
  if (buzz.length > 0 && canVibrate() && navigator.userActivation?.hasBeenActive !== false)
    navigator.vibrate([...buzz]);
}

export function playFeedback(feedback: Feedback, prefs: Prefs): void {
  if (prefs.sound === 'on') sound(feedback);
  if (prefs.vibration === 'on') vibrate(feedback);
}
