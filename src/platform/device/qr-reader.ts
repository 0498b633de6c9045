import jsQR from 'jsqr';
import { fail } from '../../core/result';
import type { Reader } from './scanner';

/** Frames are scaled down to this for the library, which reads them on the main thread. */
const LONGEST_SIDE = 960;

/** For a browser that has no detector of its own. */
export function libraryReader(): Reader {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true }) ?? fail('noCamera');
  return async (video) => {
    const scale = Math.min(1, LONGEST_SIDE / Math.max(video.videoWidth, video.videoHeight));
    const [width, height] = [video.videoWidth, video.videoHeight].map((side) => Math.round(side * scale));
    Object.assign(canvas, { width, height });
    context.drawImage(video, 0, 0, width, height);
    return jsQR(context.getImageData(0, 0, width, height).data, width, height, { inversionAttempts: 'dontInvert' })
      ?.data;
  };
}
