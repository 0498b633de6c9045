import type { Game } from '../contract/game';
import type { Setup } from '../contract/rules';
import { parseLog } from '../engine/log';
import type { PlayData } from '../engine/play';
import { follow, type MoveHistory, replay } from '../engine/replay';
import { ok, type Result, err } from '../result';
import type { Checkpoint } from './change';
import type { Summary } from './summary';

/** A shorter log replays in a few milliseconds, which also proves it sound. */
const WORTH_A_CHECKPOINT = 1000;

/** A play whose fields have been checked. Its log stays text, a tenth of the memory, until it is replayed. */
export interface PlayRecord {
  readonly summary: Summary;
  readonly setup: Setup;
  readonly log: string;
}

/** The game under the rules edition that a play names. Undefined for an edition that this version does not have. */
export function gameAt(game: Game, edition: number): Game | undefined {
  const rules = [game.rules, ...(game.earlierRules ?? [])].find((other) => other.edition === edition);
  return rules && (rules === game.rules ? game : { ...game, rules });
}

/** Whether a history passes through a checkpoint of its own moves. An undo can leave one ahead of it. */
function passesThrough({ cursor, time }: Checkpoint, history: MoveHistory): boolean {
  if (!Number.isInteger(cursor) || cursor < WORTH_A_CHECKPOINT || cursor > history.cursor) return false;
  return time <= (cursor < history.cursor ? history.log[cursor].at : history.time);
}

export function restorePlay(latest: Game, record: PlayRecord, checkpoint?: Checkpoint): Result<PlayData> {
  const { summary, setup } = record;
  const rules = gameAt(latest, summary.edition)?.rules;
  const log = parseLog(record.log);
  if (!rules) return err('unknownRules');
  if (!log.ok) return log;
  const history = { setup, log: log.value, cursor: summary.cursor, time: summary.clock };
  const isUsable = checkpoint && passesThrough(checkpoint, history);
  const snapshot = isUsable ? follow(rules, checkpoint, log.value, history) : replay(rules, history);
  return snapshot.ok ? ok({ setup, log: log.value, snapshot: snapshot.value }) : snapshot;
}
