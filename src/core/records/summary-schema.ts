import * as v from 'valibot';
import { type Result, err } from '../result';
import { Count, check, Day, Id, Instant, MatchCode, Score, ShortText, type Upgrade, upgrade } from './schema';
import { RECORD_FORMAT } from './summary';

/** One for each format before `RECORD_FORMAT`. */
const UPGRADES: readonly Upgrade[] = [
  // Format 1 did not tell hints from undo at a finish, or keep the moves of a finish that was undone.
  ({ finish, ...summary }) => {
    if (!v.is(v.looseObject({ helped: v.boolean() }), finish)) return finish ? { ...summary, finish } : summary;
    const hinted = finish.helped && summary.hints !== 0;
    return { ...summary, finish: { ...finish, hinted, ...(summary.undos !== 0 && { unchecked: true }) } };
  },
  // Format 3 only adds fields, which an older app would drop.
  (summary) => summary,
];

/** Minutes ahead of UTC. */
const Zone = v.pipe(v.number(), v.safeInteger());
const Flag = v.optional(v.boolean());
const result = { outcome: v.picklist(['playing', 'won', 'over']), score: Score, moves: Count };

/** One player's part in a challenge. `verified` is false when a link was too long to hold the moves. */
export const Side = v.object({
  player: Id,
  name: ShortText,
  play: Id,
  ...result,
  helped: v.boolean(),
  hinted: Flag,
  /** Practice or a later try: something to beat, but nothing to tally. */
  practice: Flag,
  verified: v.boolean(),
});
export type Side = v.InferOutput<typeof Side>;

/** Two results on one deal: the challenger's, then the answer. */
export const ChallengeResult = v.object({
  id: ShortText,
  game: Id,
  mode: ShortText,
  deal: v.optional(Id),
  at: Instant,
  sides: v.tuple([Side, Side]),
});
export type ChallengeResult = v.InferOutput<typeof ChallengeResult>;

/** What a stop that was made on the device keeps with each try, besides its setup and its marks. */
export const Made = v.object({ idea: Count, line: v.array(ShortText), isLesson: Flag });
export type Made = v.InferOutput<typeof Made>;

const rival = v.optional(Side);
const Occasion = v.variant('kind', [
  v.object({ kind: v.picklist(['ordinary', 'practice', 'challenge']), rival }),
  v.object({ kind: v.literal('daily'), date: Day, target: Score, zone: Zone, rival }),
  v.object({ kind: v.literal('stop'), stop: Id, number: Count, marks: v.array(Count), made: v.optional(Made), rival }),
  v.object({
    kind: v.literal('puzzle'),
    turns: Count,
    rating: Count,
    source: v.optional(Id),
    run: v.optional(Id),
    rival,
  }),
  v.object({ kind: v.literal('match'), code: MatchCode, rival }),
  v.object({
    kind: v.literal('round'),
    /** The other player's name, or empty. */
    opponent: ShortText,
    coach: v.optional(v.picklist([1, 2, 3])),
    /** The rounds that each seat had won. */
    before: v.pipe(v.tuple([Count, Count]), v.readonly()),
    /** On two phones: the id that both give their rounds together, which of those this is, and this phone's seat. */
    link: v.optional(v.object({ series: Id, number: Count, seat: v.picklist([0, 1]) })),
    rival,
  }),
]);
export type Occasion = v.InferOutput<typeof Occasion>;

/** The finish that counts, whatever is undone later: a play's first or, at a stop or a problem, its best. */
const Finish = v.object({
  ...result,
  time: Count,
  at: Instant,
  /** Where it was finished, so that its date stays the same after a flight. */
  zone: v.optional(Zone),
  helped: v.boolean(),
  hinted: v.boolean(),
  facts: v.record(v.string(), v.pipe(v.number(), v.finite())),
  stars: v.optional(Count),
  /** A puzzle's first try, which ends when the coach has judged it. */
  solved: Flag,
  /** Its moves, once others have replaced them in the play's own log. */
  log: v.optional(v.string()),
  /** From format 1, where its moves may be gone. */
  unchecked: Flag,
});
export type Finish = v.InferOutput<typeof Finish>;

/** How a ride ended. It is kept with the ride's last play, so it goes wherever its player's plays go. */
const Postcard = v.object({
  at: Instant,
  zone: Zone,
  /** Of its view and its place. */
  seed: Count,
  /** What the player's train wore. */
  livery: Id,
  seconds: Count,
  puzzles: Count,
  /** By game, for each that had a puzzle finished. */
  stars: v.record(Id, Count),
  /** How far the player had come, over all their play. */
  km: Count,
});
export type Postcard = v.InferOutput<typeof Postcard>;

/** All that lists and statistics need of a play, without its moves. `docs/internals/formats.md` has each field. */
const Summary = v.object({
  format: v.literal(RECORD_FORMAT),
  id: Id,
  root: Id,
  revision: Count,
  writer: Id,
  lineage: v.record(Id, Count),
  player: Id,
  /** The id that it was played under, where that has since become an alias of its player. */
  maker: v.optional(Id),
  game: Id,
  edition: Count,
  mode: ShortText,
  deal: v.optional(Id),
  retry: Flag,
  occasion: Occasion,
  started: Instant,
  updated: Instant,
  length: Count,
  cursor: Count,
  clock: Count,
  undos: Count,
  hints: Count,
  ...result,
  finish: v.optional(Finish),
  postcard: v.optional(Postcard),
});
export type Summary = v.InferOutput<typeof Summary>;

export function readSummary(stored: unknown): Result<Summary> {
  const upgraded = upgrade(stored, UPGRADES);
  return upgraded === undefined ? err('newerRecord') : check(Summary, upgraded);
}
