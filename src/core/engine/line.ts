import type { Game } from '../contract/game';
import type { Move } from '../contract/rules';
import type { Play } from './play';
import { isOver } from './replay';

/** Makes one turn's moves, and lets the rules finish it. False if one of them is illegal. */
export function playTurn({ rules, flow }: Game, play: Play, moves: readonly Move[]): boolean {
  if (!moves.every((move) => play.move(move).length > 0)) return false;
  while (!isOver(rules, play.snapshot.state) && flow.busy?.(play.snapshot.state)) {
    play.advance(rules.wakeAt(play.snapshot.state));
  }
  return true;
}
