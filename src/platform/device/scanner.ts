import { fail } from '../../core/result';

const LOOK_EVERY_MS = 80;

export type Reader = (video: HTMLVideoElement) => Promise<string | undefined>;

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
  return (await import('./qr-reader').catch(() => fail('notFetched'))).libraryReader();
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
