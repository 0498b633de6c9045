import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Thumbnail as Picture } from '../../../core/contract/game';
import { PALETTE } from '../../../core/palette';
import { useCanvasEpoch } from '../../hooks';
import './lists.css';

const SIDE = 240;
const MARGIN = 12;
const GLYPH = 0.66;
/** In CSS pixels. */
const LEAST_TEXT = 14;

function paintTick(context: CanvasRenderingContext2D): void {
  Object.assign(context, { strokeStyle: PALETTE.amber, lineWidth: 22, lineCap: 'round', lineJoin: 'round' });
  context.stroke(new Path2D('M68 126l36 36l68-80'));
}

function paint(context: CanvasRenderingContext2D, { width, height, cells, isCleared }: Picture): void {
  const size = (SIDE - 2 * MARGIN) / Math.max(width, height);
  const left = (SIDE - size * width) / 2;
  const top = (SIDE - size * height) / 2;
  context.clearRect(0, 0, SIDE, SIDE);
  if (isCleared) return paintTick(context);
  Object.assign(context, { font: `700 ${size * GLYPH}px sans-serif`, textAlign: 'center', textBaseline: 'middle' });
  // Numbers that are too small to read are left out. A shape needs no reading.
  const showsNumbers = (size * GLYPH * context.canvas.clientWidth) / SIDE >= LEAST_TEXT;
  cells.forEach((cell, index) => {
    if (!cell) return;
    const x = left + (index % width) * size;
    const y = top + Math.floor(index / width) * size;
    context.fillStyle = cell.colour;
    context.beginPath();
    context.roundRect(x + size * 0.05, y + size * 0.05, size * 0.9, size * 0.9, size * (cell.round ? 0.45 : 0.18));
    context.fill();
    context.fillStyle = PALETTE.ink;
    if (cell.glyph && (showsNumbers || !/\d/.test(cell.glyph)))
      context.fillText(cell.glyph, x + size / 2, y + size * 0.54);
  });
}

export function Thumbnail({ thumbnail, label }: { thumbnail: Picture | undefined; label: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const epoch = useCanvasEpoch();
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context || !thumbnail) return undefined;
    // It reports once at first, without forcing a layout for each picture of a list.
    const observer = new ResizeObserver(() => paint(context, thumbnail));
    observer.observe(context.canvas);
    return () => observer.disconnect();
  }, [thumbnail, epoch]);
  return (
    <canvas
      ref={canvas}
      class="thumbnail"
      width={SIDE}
      height={SIDE}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    />
  );
}
