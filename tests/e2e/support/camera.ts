import { appendFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SIDE = 600;
const VIDEO_HEAD = `YUV4MPEG2 W${SIDE} H${SIDE} F2:1 Ip A1:1 C420jpeg\n`;

/** Runs in the page: the QR code on show, as one brightness for each pixel of a camera's frame. */
function filmQr(side) {
  const frame = Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext('2d');
  const qr = document.querySelector('.qr');
  const size = qr.width * Math.floor(side / qr.width);
  Object.assign(frame, { imageSmoothingEnabled: false, fillStyle: '#fff' }).fillRect(0, 0, side, side);
  frame.drawImage(qr, 0, 0, size, size);
  const { data } = frame.getImageData(0, 0, side, side);
  return Array.from({ length: side * side }, (_, index) => (data[4 * index] > 127 ? 'x' : ' ')).join('');
}

/** Records every code that a phone shows in turn, as the file that the other's fake camera plays. */
export async function film({ page }, file) {
  await page.locator('.qr').waitFor();
  const count = Number(/takes (\d+) codes/.exec(await page.locator('body').innerText())?.[1] ?? 1);
  const frames = new Set();
  while (frames.size < count) frames.add(await page.evaluate(filmQr, SIDE));
  writeFileSync(file, VIDEO_HEAD);
  for (const frame of frames) {
    const brightness = Buffer.from(frame).map((pixel) => (pixel === 32 ? 30 : 225));
    appendFileSync(file, Buffer.concat([Buffer.from('FRAME\n'), brightness, Buffer.alloc((SIDE * SIDE) / 2, 128)]));
  }
  return count;
}

/** A camera that sees a blank wall until something is filmed for it, and the flags that give it to Chromium. */
export function fakeCamera(profile) {
  const camera = join(profile, 'camera.y4m');
  writeFileSync(camera, `${VIDEO_HEAD}FRAME\n${'x'.repeat(1.5 * SIDE * SIDE)}`);
  const flags = [
    '--use-fake-device-for-media-stream',
    '--use-fake-ui-for-media-stream',
    `--use-file-for-fake-video-capture=${camera}`,
  ];
  return { camera, flags };
}
