import type { Checkpoint, StoredPlay } from './change';
import { parseLog } from '../engine/log';
import { Play } from '../engine/play';
import { readSummary, type Summary } from './summary';
import { follow, type MoveHistory, replay } from '../engine/replay';
import { ok, type Result, err } from '../result';
import type { Rules } from '../contract/rules';
import { check, SetupText } from './schema';

/** A shorter log replays in a few milliseconds, which also proves it sound. */
const WORTH_A_CHECKPOINT = 1000;

/** A whole play whose fields have been checked, though its moves have not been replayed. */
export interface PlayRecord {
  readonly summary: Summary;
  readonly line: MoveHistory;
}

export function readRecord(stored: StoredPlay): Result<PlayRecord> {
  const summary = readSummary(stored.summary);
  if (!summary.ok) return summary;
  const setup = check(SetupText, stored.setup);
  if (!setup.ok) return err('missingDeal');
  const log = stored.chunks.every((chunk) => typeof chunk === 'string') ? parseLog(stored.chunks.join(' ')) : undefined;
  if (!log?.ok) return log ?? err('unreadableMoves');
  const { length, cursor, clock } = summary.value;
  if (log.value.length !== length || cursor > length) return err('missingMoves');
  return ok({ summary: summary.value, line: { setup: setup.value, log: log.value, cursor, time: clock } });
}

/** Whether a line passes through a checkpoint of its own moves. An undo can leave one ahead of it. */
function leadsOn({ cursor, time }: Checkpoint, line: MoveHistory): boolean {
  if (!Number.isInteger(cursor) || cursor < WORTH_A_CHECKPOINT || cursor > line.cursor) return false;
  return time <= (cursor < line.cursor ? line.log[cursor].at : line.time);
}

export function restorePlay(rules: Rules, { summary, line }: PlayRecord, checkpoint?: Checkpoint): Result<Play> {
  if (summary.edition !== rules.edition) return err('unknownRules');
  const snapshot =
    checkpoint && leadsOn(checkpoint, line) ? follow(rules, checkpoint, line.log, line) : replay(rules, line);
  return snapshot.ok ? ok(new Play(rules, line, snapshot.value)) : snapshot;
}
