import { cellName, parseCell } from '../../../../core/cell';
import type { Move } from '../../../../core/contract/rules';
import { type Board, EMPTY } from '../../rules/board';

// Only the order of the columns matters to the rules, so a board and its mirror image have the same lines.

const filledColumns = ({ width, cells }: Board): number =>
  cells.slice(-width).filter((shape) => shape !== EMPTY).length;

export function mirrorBoard(board: Board): Board {
  const filled = filledColumns(board);
  const cells = board.cells.map((shape, index) => {
    const x = index % board.width;
    return x < filled ? board.cells[index - x + (filled - 1 - x)] : shape;
  });
  return { ...board, cells };
}

/** The move on this board that matches one on its mirror image. */
export function mirrorMove(move: Move, board: Board): Move {
  const cell = parseCell(move);
  return cell ? cellName({ x: filledColumns(board) - 1 - cell.x, y: cell.y }) : move;
}
