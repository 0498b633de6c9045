// One reader, from the app's own cache. Android's built-in one has to be downloaded, and until then silently finds nothing.
import { fail, unwrap } from '../../core/result';
import { openCamera } from './camera';
import { readPicture } from './photo';

const LOOK_EVERY_MS = 80;
/** Frames are scaled down to this, since they are read on the main thread. */
const FRAME_SIDE = 960;
/** A screenshot's code needs every pixel, and a photograph's is clearer with fewer. */
const PICTURE_SIDES = [1400, 2800, 700];

type Reader = (
  source: CanvasImageSource,
  size: { width: number; height: number },
  longest: number,
) => string | undefined;

async function loadReader(): Promise<Reader> {
  const { default: jsQR } = await import('jsqr').catch(() => fail('notFetched'));
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d', { willReadFrequently: true }) ?? fail('pictureMemory');
  return (source, size, longest) => {
    const scale = Math.min(1, longest / Math.max(size.width, size.height));
    const width = (canvas.width = Math.ceil(size.width * scale));
    const height = (canvas.height = Math.ceil(size.height * scale));
    context.fillStyle = '#fff';
    context.fillRect(0, 0, width, height);
    context.drawImage(source, 0, 0, width, height);
    return jsQR(context.getImageData(0, 0, width, height).data, width, height, { inversionAttempts: 'dontInvert' })
      ?.data;
  };
}

/** The text of the QR code in a screenshot or a photograph. */
export async function scanPicture(file: Blob): Promise<string> {
  const image = unwrap(await readPicture(file));
  const read = await loadReader();
  for (const side of PICTURE_SIDES) {
    const text = read(image, image, side);
    if (text) return text;
  }
  return fail('noCodeInPicture');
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
      const size = { width: video.videoWidth, height: video.videoHeight };
      const text = video.readyState >= video.HAVE_CURRENT_DATA ? read(video, size, FRAME_SIDE) : undefined;
      if (text && !signal.aborted) onText(text);
      await new Promise((later) => setTimeout(later, LOOK_EVERY_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
