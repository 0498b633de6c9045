import { fail } from '../../core/result';

const LOOK_EVERY_MS = 80;
/** Frames are scaled down to this for the library, which reads them on the main thread. */
const LONGEST_SIDE = 960;

type Reader = (video: HTMLVideoElement) => Promise<string | undefined>;

declare const BarcodeDetector:
  | {
      new (options: { formats: string[] }): { detect(video: HTMLVideoElement): Promise<{ rawValue: string }[]> };
      getSupportedFormats(): Promise<string[]>;
    }
  | undefined;

async function loadReader(): Promise<Reader> {
  if (typeof BarcodeDetector !== 'undefined' && (await BarcodeDetector.getSupportedFormats()).includes('qr_code')) {
    const detector = new BarcodeDetector({ formats: ['qr_code'] });
    return async (video) => (await detector.detect(video)).at(0)?.rawValue;
  }
  const { default: jsQR } = await import('jsqr').catch(() => fail('notFetched'));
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

async function openCamera(): Promise<MediaStream> {
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: { ideal: 1280 } } });
  } catch (error) {
    return fail(error instanceof DOMException && error.name === 'NotAllowedError' ? 'cameraRefused' : 'noCamera');
  }
}

/** Shows the camera in `video`, and reports each QR code seen, until the signal is aborted. The camera is then let go. */
export async function scan(
  video: HTMLVideoElement,
  signal: AbortSignal,
  onText: (text: string) => void,
): Promise<void> {
  const stream = await openCamera();
  try {
    video.srcObject = stream;
    const read = await loadReader();
    while (!signal.aborted) {
      if (!stream.active) fail('noCamera');
      const text = video.readyState >= video.HAVE_CURRENT_DATA ? await read(video) : undefined;
      if (text && !signal.aborted) onText(text);
      await new Promise((later) => setTimeout(later, LOOK_EVERY_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
