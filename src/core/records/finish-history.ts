import type { Game } from '../contract/game';
import { parseLog } from '../engine/log';
import type { PlayData } from '../engine/play';
import { type MoveHistory, replay } from '../engine/replay';
import { ok } from '../result';
import { type Finish, isSameResult, resultOf } from './summary';

/** The moves of a play's first finish. Undefined if they do not give that result. */
export function finishHistory({ rules }: Game, play: PlayData, finish: Finish): MoveHistory | undefined {
  const log = finish.log === undefined ? ok(play.log) : parseLog(finish.log);
  if (!log.ok) return undefined;
  const history = { setup: play.setup, log: log.value, cursor: log.value.length, time: finish.time };
  const isThere =
    log.value === play.log && play.snapshot.cursor === history.cursor && play.snapshot.time === finish.time;
  const end = isThere ? ok(play.snapshot) : replay(rules, history);
  const isSound =
    end.ok && end.value.time === finish.time && isSameResult(resultOf(rules.status(end.value.state)), finish);
  return isSound ? history : undefined;
}
