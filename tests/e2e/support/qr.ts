import jsQR from 'jsqr';
import { PNG } from 'pngjs';

/** Reads the QR code in a screenshot. */
export async function scan(page) {
  const { data, width, height } = PNG.sync.read(await page.screenshot({ animations: 'disabled' }));
  return jsQR(new Uint8ClampedArray(data), width, height).data;
}
