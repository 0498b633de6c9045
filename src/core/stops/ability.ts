// What to make next for a player. It follows from their first tries alone, so two phones with the same plays agree.
import { type Journey, REGIONS, regionsBefore } from '../contract/journey';
import type { Slot } from '../contract/stop-maker';
import type { Random } from '../random';
import type { Made } from '../records/summary-schema';
import { type Finished, firstOfEach } from '../results/counting';
import { stopKey } from '../results/progress';
import { between, rhythmAt } from './levels';

/** A pass raises the level by a third of what a miss lowers it, so it comes to rest where three tries in four pass. */
const PASS_RATE = 0.75;
/** The first steps are long, to find the player soon. */
const STEP = { first: 0.3, least: 0.07, halvedAfter: 6 };
/** Each idea has a level of its own too, within this far of the player's. */
const IDEA = { step: 0.1, furthest: 0.4 };
/** A miss counts this much less at each later try of its idea. */
const FADING = 0.7;
/** How many times likelier an idea is for each recent miss. */
const LEANING = 1.5;
/** An idea that is missed even at its easiest, until its level is this low, comes seldom. */
const OUT_OF_REACH = -0.25;
const LESSON = { level: 0.15, apart: 4 };

interface IdeaRecord {
  lead: number;
  misses: number;
  /** False for an idea from past the terminus, until one of its stops is won. */
  isKnown: boolean;
}

export interface Ability {
  readonly level: number;
  readonly ideas: readonly Readonly<IdeaRecord>[];
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** `finishes` are one player's in one game. A first try passes if it wins with no hint, undo or restart. */
export function abilityOf(
  journey: Pick<Journey, 'laterLessons' | 'starsToPass'>,
  finishes: readonly Finished[],
): Ability {
  const { laterLessons = [], starsToPass = 1 } = journey;
  const ideas = [...REGIONS, ...laterLessons].map((_, idea) => ({
    lead: 0,
    misses: 0,
    isKnown: idea < REGIONS.length,
  }));
  const atStops = finishes.filter(({ occasion }) => occasion.number).sort((a, b) => a.finish.at - b.finish.at);
  const recordOf = ({ occasion: { idea, number = 1 } }: Finished): IdeaRecord | undefined =>
    ideas.at(idea ?? regionsBefore(number));
  const passes = ({ retry, finish }: Finished): boolean =>
    !retry && !finish.helped && (finish.stars ?? 0) >= starsToPass;
  const firstTries = firstOfEach(atStops, stopKey);
  const shipped = firstTries.filter(({ occasion }) => occasion.idea === undefined);
  let level = between(0.05, 0.65, (shipped.filter(passes).length + 1) / (shipped.length + 2));
  let made = 0;
  for (const play of firstTries) {
    const record = recordOf(play);
    if (!record) continue;
    record.misses = record.misses * FADING + Number(!passes(play));
    if (play.occasion.idea === undefined) continue;
    const surprise = Number(passes(play)) - PASS_RATE;
    const step = Math.max(STEP.least, STEP.first / (1 + made++ / STEP.halvedAfter));
    // A little past each end, so that the rhythm's rises and dips can reach it too.
    level = clamp(level + step * surprise, -0.1, 1.1);
    record.lead = clamp(record.lead + IDEA.step * surprise, -IDEA.furthest, IDEA.furthest);
  }
  for (const record of atStops.filter(({ finish }) => finish.stars).map(recordOf)) if (record) record.isKnown = true;
  return { level, ideas };
}

/** How many lots an idea has in the draw. */
function lotsFor(level: number, { lead, misses, isKnown }: IdeaRecord): number {
  if (!isKnown) return 0;
  return level + lead < OUT_OF_REACH ? 1 : Math.round(4 * (1 + LEANING * misses));
}

/** `before` are the made stops that come just before this one, the nearest first. No idea comes twice running. */
export function slotFor({ level, ideas }: Ability, number: number, before: readonly Made[], random: Random): Slot {
  const unknown = ideas.findIndex(({ isKnown }) => !isKnown);
  const isLessonDue = unknown >= 0 && !before.slice(0, LESSON.apart - 1).some(({ isLesson }) => isLesson);
  if (isLessonDue) return { idea: unknown, level: LESSON.level, isLesson: true };
  const lots = ideas.flatMap((record, idea) =>
    idea === before[0]?.idea ? [] : Array<number>(lotsFor(level, record)).fill(idea),
  );
  const idea = random.pick(lots);
  return { idea, level: clamp(level + ideas[idea].lead + rhythmAt(number), 0, 1) };
}
