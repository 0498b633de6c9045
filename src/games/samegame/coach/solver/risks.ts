import text from './risks.txt?raw';

/** Each character is a risk in thirty-seconds of a tile, counted from this one. */
const ZERO = 'O'.charCodeAt(0);
const STEPS_A_TILE = 32;
const FARTHEST = 46;

export const formatRisks = (risks: Float32Array): string =>
  Array.from(risks, (risk) =>
    String.fromCharCode(ZERO + Math.max(-FARTHEST, Math.min(FARTHEST, Math.round(risk * STEPS_A_TILE)))),
  )
    .join('')
    .replace(/.{1,120}/g, '$&\n');

/** For each pattern, how many tiles it adds to those left at the end. `tests/games/samegame/train.ts` learns them. */
export const RISKS = Float32Array.from(text.replace(/\s/g, ''), (mark) => (mark.charCodeAt(0) - ZERO) / STEPS_A_TILE);
