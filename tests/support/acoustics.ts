import FFT from 'fft.js';

const decibels = (amplitude) => 20 * Math.log10(amplitude);

export const peakOf = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

/** The power at each frequency, as [hertz, power] pairs. */
export function spectrumOf(samples, rate) {
  const size = 2 ** Math.ceil(Math.log2(samples.length));
  const fft = new FFT(size);
  const bins = fft.createComplexArray();
  const padded = new Float64Array(size);
  padded.set(samples);
  fft.realTransform(bins, padded);
  return Array.from({ length: size / 2 }, (_, bin) => [
    (bin * rate) / size,
    bins[2 * bin] ** 2 + bins[2 * bin + 1] ** 2,
  ]);
}

/** The part of the power that lies above a frequency. */
export function partAbove(spectrum, least) {
  const sum = (from) => spectrum.reduce((total, [hz, power]) => total + (hz >= from ? power : 0), 0);
  return sum(least) / sum(0);
}

/** Of the loudest tenth of a second, in decibels. */
export function loudnessOf(samples, rate) {
  const window = rate / 10;
  let most = 0;
  for (let start = 0; start < samples.length; start += window / 10) {
    const energy = samples.subarray(start, start + window).reduce((sum, sample) => sum + sample ** 2, 0);
    most = Math.max(most, energy);
  }
  return decibels(Math.sqrt(most / window));
}

/** A click is a corner in the wave, so it shows in the second difference, where a tone under 3 kHz hardly does. */
export const sharpestCorner = (samples) =>
  [0, 0, ...samples, 0, 0].reduce(
    (most, sample, index, all) =>
      index < 2 ? 0 : Math.max(most, Math.abs(sample - 2 * all[index - 1] + all[index - 2])),
    0,
  );
