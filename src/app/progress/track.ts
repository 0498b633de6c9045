// Finds the stop with a number, and lays the track past the terminus a little ahead of the player.
import * as v from 'valibot';
import { type Stop, TERMINUS } from '../../core/contract/journey';
import type { Setup } from '../../core/contract/rules';
import { Random } from '../../core/random';
import type { PlayOf } from '../../core/records/kind-rules';
import { Count, Id, SetupText } from '../../core/records/schema';
import { Made } from '../../core/records/summary-schema';
import { fail } from '../../core/result';
import { abilityOf, slotFor } from '../../core/stops/ability';
import { freshSeed } from '../../platform/device/random';
import { readSetups } from '../../platform/storage/play-store';
import type { App } from '../app';
import { readNote, writeNote } from '../people/notes';
import { loadJourney } from './journey';
import { finishesOf } from './results';

/** More would cost battery, and would follow the player's results later. */
const STOPS_AHEAD = 2;
/** A new stop is no near twin of a shipped one, or of any within this many of its number. */
const NO_TWINS_WITHIN = 150;

/** A made stop that waits for its first try, with which it is then stored. */
const Laid = v.object({ number: Count, id: Id, setup: SetupText, marks: v.array(Count), made: Made });
type Laid = v.InferOutput<typeof Laid>;

export type PlacedStop = Pick<Stop, 'id' | 'setup' | 'marks' | 'line'> & { readonly made?: Made };

/** One player's line in one game. */
interface Line {
  readonly player: string;
  readonly game: string;
}

/** By line and number, so that a stop that is wanted while it is being made is made only once. */
const laying = new Map<string, Promise<Laid>>();

const laidOn = (app: App, { player, game }: Line): Laid[] =>
  readNote(app, player, `track ${game}`, v.array(Laid)) ?? [];

async function make(app: App, line: Line, number: number): Promise<Laid> {
  const { player, game } = line;
  const first = Math.max(TERMINUS + 1, number - NO_TWINS_WITHIN);
  const [journey, finishes, near] = await Promise.all([
    loadJourney(game),
    finishesOf(app, game, player),
    app.plays.atStops(player, game, first, number + NO_TWINS_WITHIN),
  ]);
  const waiting = laidOn(app, line);
  const made = new Map([...waiting, ...near.map(({ occasion }) => occasion)].map((stop) => [stop.number, stop.made]));
  const before = [1, 2, 3].flatMap((back) => made.get(number - back) ?? []);
  const slot = slotFor(abilityOf(journey, finishes), number, before, new Random(freshSeed()));
  const played = await readSetups(app.database, [
    ...new Map(near.map(({ id, occasion }) => [occasion.stop, id])).values(),
  ]);
  const others: Setup[] = [...played, ...[...journey.stops, ...waiting].map(({ setup }) => setup)];
  const { id, setup, marks, line: turns } = await app.worker.ask(game, 'stop', [slot, others, freshSeed()]);
  const laid = {
    number,
    id,
    setup,
    marks: [...marks],
    made: { idea: slot.idea, line: [...turns], isLesson: slot.isLesson },
  };
  writeNote(app, player, `track ${game}`, [...laidOn(app, line).slice(-2 * STOPS_AHEAD), laid]);
  return laid;
}

async function lay(app: App, line: Line, number: number): Promise<Laid> {
  const key = `${line.player} ${line.game} ${number}`;
  const waiting = laidOn(app, line).find((stop) => stop.number === number);
  if (waiting) return waiting;
  const coming = laying.get(key) ?? make(app, line, number).finally(() => laying.delete(key));
  laying.set(key, coming);
  return coming;
}

/** The stop as one of these tries stored it. */
async function storedWith({ plays }: App, tries: readonly PlayOf<'stop'>[]): Promise<PlacedStop | undefined> {
  for (const { id, occasion } of tries) {
    const { stop, marks, made } = occasion;
    const record = await plays.findRecord(id);
    if (made && record?.ok) return { id: stop, setup: record.value.setup, marks, line: made.line, made };
  }
  return undefined;
}

/** A shipped stop, or the one that the player has been given at that number, or else a new one. */
export async function stopAt(app: App, line: Line, number: number): Promise<PlacedStop> {
  if (number <= TERMINUS) return (await loadJourney(line.game)).stops[number - 1] ?? fail('noSuchStop');
  const stored = await storedWith(app, await app.plays.atStops(line.player, line.game, number));
  if (stored) return stored;
  const laid = await lay(app, line, number);
  return { ...laid, line: laid.made.line };
}

/** Makes the next few stops after one, unless they are there already. */
export async function layAhead(app: App, line: Line, from: number): Promise<void> {
  for (let number = Math.max(TERMINUS, from) + 1; number <= from + STOPS_AHEAD; number++)
    await stopAt(app, line, number);
}
