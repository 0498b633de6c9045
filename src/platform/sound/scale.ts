// Effects and music keep to the five notes of C major pentatonic, so any two of them agree.

const SEMITONES = [0, 2, 4, 7, 9];
const C5_HZ = 523.25;

export const OCTAVE = SEMITONES.length;

/** How many times higher than C a note is. Notes count steps of the scale, up or down from 0. */
export function ratioOf(note: number): number {
  const octave = Math.floor(note / OCTAVE);
  return 2 ** (octave + SEMITONES[note - octave * OCTAVE] / 12);
}

export const pitchOf = (note: number): number => C5_HZ * ratioOf(note);
