import { fail } from '../../core/result';

export async function openCamera(): Promise<MediaStream> {
  try {
    return await navigator.mediaDevices.getUserMedia({ video: { facingMode: 'environment', width: { ideal: 1280 } } });
  } catch (error) {
    return fail(error instanceof DOMException && error.name === 'NotAllowedError' ? 'cameraRefused' : 'noCamera');
  }
}
