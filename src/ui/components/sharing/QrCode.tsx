import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import * as t from '../../../locales/sheets';
import { useCanvasEpoch } from '../../hooks';
import { useServices } from '../../services';
import './sharing.css';

const PART_MS = 450;
const WIDEST = 352;
const MARGINS = { x: 34, y: 110 };

/** Shows each text in turn. On a canvas, since a browser's forced dark mode recolours an SVG until no camera can read it. */
export function QrCode({ texts }: { texts: readonly string[] }): VNode {
  const { clock } = useServices();
  const canvas = useRef<HTMLCanvasElement>(null);
  const epoch = useCanvasEpoch();
  const [shown, setShown] = useState(0);
  const text = texts[shown % texts.length];
  const count = texts.length;
  useEffect(() => (count > 1 ? clock.after(PART_MS, () => setShown(shown + 1)) : undefined), [clock, count, shown]);
  const { data, size } = useMemo(() => encode(text, { ecc: 'L', border: 4 }), [text]);
  useLayoutEffect(() => {
    const pixels = data.flat().flatMap((isDark) => (isDark ? [0, 0, 0, 255] : [255, 255, 255, 255]));
    canvas.current?.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(pixels), size), 0, 0);
  }, [canvas, data, size, epoch]);
  // A whole number of pixels for each square, since uneven ones are harder to read.
  const room = Math.min(WIDEST, innerWidth - MARGINS.x, innerHeight - MARGINS.y) * devicePixelRatio;
  const maxWidth = `${(size * Math.max(1, Math.floor(room / size))) / devicePixelRatio}px`;
  return (
    <>
      <canvas ref={canvas} class="qr" role="img" aria-label={t.qr()} width={size} height={size} style={{ maxWidth }} />
      {count > 1 && <p class="dim">{t.qrParts({ count })}</p>}
    </>
  );
}
