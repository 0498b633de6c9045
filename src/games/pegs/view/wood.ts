import { addShape } from '../../../board/dom';
import { addLayer } from '../../../board/frame';
import { allLines, type Board, holesOf, placeOf } from '../rules/board';

export const RIM = 0.4;

function outlineOf(board: Board, holes: readonly number[], inset: number): string {
  const { width, height } = board;
  const edge = RIM - inset;
  if (board.lattice === 'triangle') {
    const radius = 0.5 + edge - 0.05;
    const [dx, dy] = [radius * 0.894, radius * 0.447];
    const arc = `A${radius} ${radius} 0 0 1`;
    const [top, base, right] = [width / 2, height - 0.5, width - 0.5];
    return `M${top - dx} ${0.5 - dy}${arc} ${top + dx} ${0.5 - dy}L${right + dx} ${base - dy}${arc} ${right} ${base + radius}H0.5${arc} ${0.5 - dx} ${base - dy}Z`;
  }
  const reach = (index: number): number =>
    Math.hypot(placeOf(board, index).x + 0.5 - width / 2, placeOf(board, index).y + 0.5 - height / 2);
  const isRound = width === height && holes.every((index) => reach(index) < width / 2 - 0.3);
  const radius = isRound ? width / 2 + edge : 0.5 + edge;
  const [across, down] = [width + 2 * (edge - radius), height + 2 * (edge - radius)];
  const corner = (x: number, y: number): string => `a${radius} ${radius} 0 0 1 ${x * radius} ${y * radius}`;
  return `M${radius - edge} ${-edge}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}Z`;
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

/** Its points reach beyond a peg that stands on it. */
function starAt(cx: number, cy: number): string {
  const corners = Array.from({ length: 16 }, (_, corner) => {
    const [angle, radius] = [(corner * Math.PI) / 8, corner % 2 ? 0.45 : corner % 4 ? 0.7 : 0.57];
    return `${cx + radius * Math.cos(angle)} ${cy + radius * Math.sin(angle)}`;
  });
  return `M${corners.join('L')}Z`;
}

/** Draws the wooden board, and returns each hole's ring, which lights up when a peg can land there. */
export function addWoodenBoard(field: HTMLElement, board: Board): Map<number, SVGElement> {
  const sheet = addShape(addLayer(field), 'svg', { viewBox: `0 0 ${board.width} ${board.height}` });
  const holes = holesOf(board);
  addShape(sheet, 'path', { class: 'pegs-side', d: outlineOf(board, holes, 0.04), transform: 'translate(0 0.1)' });
  addShape(sheet, 'path', { class: 'pegs-wood', d: outlineOf(board, holes, 0) });
  addShape(sheet, 'path', { class: 'pegs-groove', d: outlineOf(board, holes, 0.16) });
  addShape(sheet, 'path', { class: 'pegs-tracks', d: tracksOf(board) });
  const rings = holes.map((index): [number, SVGElement] => {
    const { x, y } = placeOf(board, index);
    const [cx, cy] = [x + 0.5, y + 0.5];
    if (index === board.finish) addShape(sheet, 'path', { class: 'pegs-goal', d: starAt(cx, cy) });
    addShape(sheet, 'circle', { class: 'pegs-lip', cx, cy: cy + 0.035, r: 0.26 });
    addShape(sheet, 'circle', { class: 'pegs-hole', cx, cy, r: 0.26 });
    return [index, addShape(sheet, 'circle', { class: 'pegs-ring', cx, cy, r: 0.34 })];
  });
  return new Map(rings);
}
