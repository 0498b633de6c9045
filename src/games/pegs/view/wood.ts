import { addShape } from '../../../board/dom';
import { addLayer } from '../../../board/box';
import { type State, STOP } from '../rules';
import { allLines, type Board, holesOf, placeOf } from '../rules/board';

export const RIM = 0.4;

/** How far the farthest hole is from the board's middle. */
const reachOf = (board: Board): number =>
  Math.max(
    ...holesOf(board)
      .map((index) => placeOf(board, index))
      .map(({ x, y }) => Math.hypot(x + 0.5 - board.width / 2, y + 0.5 - board.height / 2)),
  );

/** The radius of a round board: one whose holes suit a circle, or any stop's but a triangle. */
export function radiusOf(board: State): number | undefined {
  const { width, height, lattice, variant } = board;
  if (lattice === 'triangle') return undefined;
  if (width === height && reachOf(board) < width / 2 - 0.3) return width / 2 + RIM;
  return variant === STOP ? reachOf(board) + 0.5 + RIM : undefined;
}

function outlineOf(board: State, inset: number): string {
  const { width, height } = board;
  const edge = RIM - inset;
  if (board.lattice === 'triangle') {
    const radius = 0.5 + edge - 0.05;
    const dx = radius * 0.894;
    const dy = radius * 0.447;
    const arc = `A${radius} ${radius} 0 0 1`;
    const top = width / 2;
    const base = height - 0.5;
    const right = width - 0.5;
    return `M${top - dx} ${0.5 - dy}${arc} ${top + dx} ${0.5 - dy}L${right + dx} ${base - dy}${arc} ${right} ${base + radius}H0.5${arc} ${0.5 - dx} ${base - dy}Z`;
  }
  const disc = radiusOf(board);
  const radius = disc ? disc - inset : 0.5 + edge;
  const [across, down] = disc ? [0, 0] : [width - 1, height - 1];
  const corner = (x: number, y: number): string => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  return `M${(width - across) / 2} ${(height - down) / 2 - radius}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`;
}

function middleOf(board: Board, index: number): string {
  const { x, y } = placeOf(board, index);
  return `${x + 0.5} ${y + 0.5}`;
}

/** Lines cut in the wood show the ways that a peg can jump. */
const tracksOf = (board: Board): string =>
  allLines(board)
    .filter(({ from, to }) => from < to)
    .map(({ from, to }) => `M${middleOf(board, from)}L${middleOf(board, to)}`)
    .join('');

const STAR_RADII = [0.57, 0.45, 0.7, 0.45];

/** Its points reach beyond a peg that stands on it. */
function starAt(cx: number, cy: number): string {
  const corners = Array.from({ length: 16 }, (_, corner) => {
    const angle = (corner * Math.PI) / 8;
    const radius = STAR_RADII[corner % STAR_RADII.length];
    return `${cx + radius * Math.cos(angle)} ${cy + radius * Math.sin(angle)}`;
  });
  return `M${corners.join('L')}Z`;
}

const circlesAt = (board: Board, holes: readonly number[], radius: number): string =>
  holes.map((hole) => `M${middleOf(board, hole)}m${-radius} 0a${radius} ${radius} 0 1 1 0 .001z`).join('');

interface WoodenBoard {
  readonly groove: SVGPathElement;
  /** Rings the holes where a peg can land. */
  readonly showRings: (holes: readonly number[]) => void;
}

export function addWoodenBoard(field: HTMLElement, board: State): WoodenBoard {
  const sheet = addShape(addLayer(field), 'svg', { viewBox: `0 0 ${board.width} ${board.height}` });
  addShape(sheet, 'path', { class: 'pegs-side', d: outlineOf(board, 0.04), transform: 'translate(0 0.1)' });
  addShape(sheet, 'path', { class: 'pegs-wood', d: outlineOf(board, 0) });
  const groove = addShape(sheet, 'path', { class: 'pegs-groove', d: outlineOf(board, 0.18) }) as SVGPathElement;
  addShape(sheet, 'path', { class: 'pegs-tracks', d: tracksOf(board) });
  if (board.finish !== undefined) {
    const { x, y } = placeOf(board, board.finish);
    addShape(sheet, 'path', { class: 'pegs-goal', d: starAt(x + 0.5, y + 0.5) });
  }
  const holes = circlesAt(board, holesOf(board), 0.26);
  addShape(sheet, 'path', { class: 'pegs-lip', d: holes, transform: 'translate(0 0.035)' });
  addShape(sheet, 'path', { class: 'pegs-hole', d: holes });
  const rings = addShape(sheet, 'path', { class: 'pegs-ring' });
  return { groove, showRings: (targets) => rings.setAttribute('d', circlesAt(board, targets, 0.34)) };
}
