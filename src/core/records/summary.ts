import * as v from 'valibot';
import type { Game } from '../contract/game';
import { hashText } from '../random';
import { type Result, err } from '../result';
import type { Setup, Status } from '../contract/rules';
import { Count, check, Day, Id, Instant, Score, ShortText } from './schema';

export const RECORD_FORMAT = 1;

const Outcome = v.picklist(['playing', 'won', 'over']);
const standing = { outcome: Outcome, score: Score, moves: Count };

/** One player's part in a challenge. `verified` is false when a link was too long to hold the moves. */
export const Side = v.object({
  player: Id,
  name: ShortText,
  play: Id,
  ...standing,
  helped: v.boolean(),
  verified: v.boolean(),
});
export type Side = v.InferOutput<typeof Side>;

/** Two results on one deal: the challenger's, then the answer. */
export const ChallengeResult = v.object({
  id: ShortText,
  game: Id,
  mode: ShortText,
  at: Instant,
  sides: v.tuple([Side, Side]),
});
export type ChallengeResult = v.InferOutput<typeof ChallengeResult>;

const PlayKind = v.variant('kind', [
  v.object({ kind: v.literal('ordinary') }),
  /** Never counted or ranked: a second try at a daily, or play taken over from a replay or the coach. */
  v.object({ kind: v.literal('practice') }),
  v.object({ kind: v.literal('daily'), date: Day, target: Score, zone: v.pipe(v.number(), v.safeInteger()) }),
  v.object({ kind: v.literal('challenge'), rival: Side }),
]);
export type PlayKind = v.InferOutput<typeof PlayKind>;

/** A play's first finish, which is the one that counts whatever is undone later. */
const Finish = v.object({
  ...standing,
  time: Count,
  at: Instant,
  helped: v.boolean(),
  facts: v.record(v.string(), v.pipe(v.number(), v.finite())),
});
export type Finish = v.InferOutput<typeof Finish>;

/** All that lists and statistics need of a play, without its moves. `docs/formats.md` explains each field. */
export const Summary = v.object({
  format: v.literal(RECORD_FORMAT),
  id: Id,
  root: Id,
  revision: Count,
  writer: Id,
  lineage: v.record(Id, Count),
  player: Id,
  game: Id,
  edition: Count,
  mode: ShortText,
  occasion: PlayKind,
  started: Instant,
  updated: Instant,
  length: Count,
  cursor: Count,
  clock: Count,
  undos: Count,
  hints: Count,
  ...standing,
  caption: ShortText,
  finish: v.optional(Finish),
});
export type Summary = v.InferOutput<typeof Summary>;

export type PlayResult = Pick<Summary, 'outcome' | 'score' | 'moves'>;

export const resultOf = ({ outcome, score, moves }: Status): PlayResult => ({ outcome, score: String(score), moves });

export function readSummary(stored: unknown): Result<Summary> {
  const isNewer = v.is(v.object({ format: v.pipe(v.number(), v.gtValue(RECORD_FORMAT)) }), stored);
  return isNewer ? err('newerRecord') : check(Summary, stored);
}

export const wasHelped = ({ undos, hints }: Summary): boolean => undos + hints > 0;

/** A mode is a game's variant key. A player's own position adds `@` and its hash, to rank only with itself. */
export function modeFor(game: Game, state: unknown, ownSetup?: Setup): string {
  const variant = game.scoring.variantOf(state);
  return ownSetup === undefined ? variant : `${variant}@${hashText(ownSetup).toString(36)}`;
}

export const variantKey = (mode: string): string => mode.split('@')[0];

export const isOwnPosition = (mode: string): boolean => mode.includes('@');

export function sideOf(summary: Summary, name: string, { outcome, score, moves }: PlayResult): Side {
  const { player, root } = summary;
  return { player, name, play: root, outcome, score, moves, helped: wasHelped(summary), verified: true };
}

/** The id lets each player answer a challenge once, on whichever phone. */
export const challengeResultOf = (
  { game, mode }: Pick<Summary, 'game' | 'mode'>,
  sides: [Side, Side],
  at: number,
): ChallengeResult => ({
  id: `${sides[0].play} ${sides[1].player}`,
  game,
  mode,
  at,
  sides,
});
