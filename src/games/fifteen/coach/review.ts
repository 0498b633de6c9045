import { type Mistake, type Review, type Search, type SolverContext, within } from '../../../core/contract/coach';
import type { Move } from '../../../core/contract/rules';
import { counted, formatCount } from '../../../text/format';
import { hintFor } from './advice';
import type { Board } from '../rules/board';
import { type Event, readMove, waysOf } from '../rules';
import { backwards, betterOf, joined, type Line } from './line';
import { memoryOf } from './plans';
import { bestBound, findLine, isSmall } from './search';
import { describeRun } from '../display';

const REVIEW_MS = 6000;
/** The deal is the hardest position and gives the summary its figure, so it has a budget of its own. */
const DEAL_MS = 1500;
/** Retracing a play that is longer than this is no start for a search. */
const LONGEST_RETRACE = 500;
const MOST_MISTAKES = 3;

/** A line from each state. Going backwards, the move that was played and the line after it give each search a start. */
function* linesOf(states: readonly Board[], events: readonly Event[], bench: SolverContext): Search<Line[]> {
  const bound = yield* within(0, 0, bestBound(states[0], bench));
  const deadline = bench.now() + REVIEW_MS;
  const lines: Line[] = [];
  for (let turn = events.length; turn >= 0; turn--) {
    const played = turn < events.length ? joined(waysOf(events[turn]), lines[turn + 1].ways) : undefined;
    const retraced = played && played.length < LONGEST_RETRACE ? { ways: played, proven: false } : undefined;
    const kept = memoryOf(bench).at(states[turn]);
    const known = kept && retraced ? betterOf(kept, retraced) : (kept ?? retraced);
    const share = turn === 0 ? DEAL_MS : (2 * (deadline - bench.now())) / (turn + 1);
    const ms = isSmall(states[0]) ? Infinity : share;
    const done = 1 - (turn + 1) / states.length;
    lines[turn] = yield* within(done, done, findLine(states[turn], { bound, ms, bench }, known));
    yield done;
  }
  return lines;
}

/** Lets each state use what was found before it too, so that a lucky search does not look like a blunder. */
function reconcile(found: readonly Line[], events: readonly Event[]): Line[] {
  const lines = [...found];
  events.forEach((event, turn) => {
    const ways = joined(backwards(waysOf(event)), lines[turn].ways);
    lines[turn + 1] = betterOf(lines[turn + 1], { ways, proven: false });
  });
  return lines;
}

/** What each turn cost: the moves that it took, less the progress that it made. A shuffle is nobody's mistake. */
const lossesOf = (lines: readonly Line[], events: readonly Event[]): number[] =>
  events.map((event, turn) =>
    event.kind === 'run' ? event.tiles.length + lines[turn + 1].ways.length - lines[turn].ways.length : 0,
  );

/** The costliest turns, one at most from each unbroken spell of waste; of equals, those in the costlier spell. */
function worstTurns(losses: readonly number[]): number[] {
  const spells: { turn: number; total: number }[] = [];
  losses.forEach((loss, turn) => {
    if (loss <= 0) return;
    if (!(losses[turn - 1] > 0)) spells.push({ turn, total: 0 });
    const spell = spells[spells.length - 1];
    spell.total += loss;
    if (loss > losses[spell.turn]) spell.turn = turn;
  });
  spells.sort((a, b) => losses[b.turn] - losses[a.turn] || b.total - a.total);
  return spells
    .slice(0, MOST_MISTAKES)
    .map(({ turn }) => turn)
    .sort((a, b) => a - b);
}

function summarise(lines: readonly Line[], events: readonly Event[]): string {
  const made = events.reduce((sum, event) => sum + waysOf(event).length, 0);
  const { ways, proven } = lines[0];
  const isFinished = lines[events.length].ways.length === 0;
  const played = `${isFinished ? 'Solved in' : 'Stopped after'} ${counted(made, 'move')}`;
  if (isFinished && made === ways.length)
    return `${played}: ${proven ? 'no way is' : 'the coach found nothing'} shorter.`;
  return `${played}. The ${proven ? 'shortest way' : 'best way found'} takes ${formatCount(ways.length)}.`;
}

export function* review(states: readonly Board[], moves: readonly Move[], bench: SolverContext): Search<Review> {
  const events = moves.flatMap((move, turn) => readMove(states[turn], move) ?? []);
  const lines = reconcile(yield* linesOf(states, events, bench), events);
  const losses = lossesOf(lines, events);
  const mistakes = worstTurns(losses).flatMap((turn): Mistake[] => {
    const event = events[turn];
    if (event.kind !== 'run') return [];
    // So that a second try is judged against the same line.
    memoryOf(bench).keep(states[turn], lines[turn]);
    const about = lines[turn].proven && lines[turn + 1].proven ? '' : 'about ';
    const reason = `Sliding ${describeRun(event)} cost ${about}${counted(losses[turn], 'move')}.`;
    return [{ turn, reason, better: hintFor(states[turn], lines[turn]) }];
  });
  return {
    exact: lines.every(({ proven }) => proven),
    summary: summarise(lines, events),
    values: lines.map(({ ways }) => ways.length),
    mistakes,
  };
}
