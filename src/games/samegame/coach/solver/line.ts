import { cellName, parseCell } from '../../../../core/cell';
import type { Move } from '../../../../core/contract/rules';
import { rules, type State, scoreOf } from '../../rules';
import { type Board, EMPTY, tilesLeft } from '../../rules/board';

/** Moves that play a position out to its end, and what the real rules make of them. */
export interface ScoredLine {
  readonly moves: readonly Move[];
  /** From the position to the end: one more than the moves. */
  readonly states: readonly State[];
  readonly score: bigint;
  readonly clears: boolean;
}

const filledColumns = ({ width, cells }: Board): number =>
  cells.slice(-width).filter((shape) => shape !== EMPTY).length;

/** Only the order of the columns matters to the rules, so a board and its mirror image have the same lines. */
export function mirrorBoard(board: Board): Board {
  const filled = filledColumns(board);
  const cells = board.cells.map((shape, index) => {
    const x = index % board.width;
    return x < filled ? board.cells[index - x + (filled - 1 - x)] : shape;
  });
  return { ...board, cells };
}

/** The move on this board that matches one on its mirror image. */
function mirrorMove(move: Move, board: Board): Move {
  const cell = parseCell(move);
  return cell ? cellName({ x: filledColumns(board) - 1 - cell.x, y: cell.y }) : move;
}

/** With `isMirrored`, the moves were found on the board's mirror image. */
export function playLine(start: State, found: readonly Move[], isMirrored = false): ScoredLine {
  const states = [start];
  const moves: Move[] = [];
  for (const given of found) {
    const state = states[moves.length];
    const move = isMirrored ? mirrorMove(given, state.board) : given;
    const step = rules.play(state, move, 0);
    if (!step) throw new Error(`The coach tried an illegal move, ${move}.`);
    states.push(step.state);
    moves.push(move);
  }
  const end = states[moves.length];
  return { moves, states, score: scoreOf(end), clears: tilesLeft(end.board) === 0 };
}
