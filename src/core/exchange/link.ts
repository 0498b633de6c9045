import * as v from 'valibot';
import { pack, unpack } from './link-code';
import type { Game } from '../contract/game';
import { formatLog, parseLog } from '../engine/log';
import type { PlayResult, Side } from '../records/summary';
import { type MoveHistory, replay } from '../engine/replay';
import { ok, type Result, err, unwrap } from '../result';
import { Count, check, Day, Id, MatchCode, parseJson, Score, SetupText, ShortText } from '../records/schema';

const OUTCOMES = ['playing', 'won', 'over'] as const;
const Flag = v.picklist([0, 1]);
const Claim = v.tuple([v.picklist([0, 1, 2]), Score, Count]);

/** A list and not an object, since names of fields would take a fifth of a link. See `docs/internals/formats.md`. */
const Fields = v.tuple([
  Id,
  Count,
  Id,
  ShortText,
  Id,
  Flag,
  Flag,
  Count,
  SetupText,
  v.union([v.string(), v.tuple([v.string()]), Claim]),
  v.optional(v.tuple([Id, Claim])),
  v.optional(v.tuple([Flag, Flag, v.optional(Day)])),
]);

/** A placeholder for the answer in a link that has flags but answers nothing. The first release can still open it. */
const NO_ANSWER = ['-', [0, '0', 0]] as const;

/** A play as it travels. It holds its moves or, when they would not fit, only the result that it claims. */
export interface SharePayload extends Pick<Side, 'player' | 'name' | 'play' | 'helped' | 'hinted' | 'practice'> {
  readonly game: string;
  readonly edition: number;
  readonly isOwn: boolean;
  readonly history: MoveHistory;
  readonly claim?: PlayResult;
  /** The date of the daily that it is. */
  readonly date?: string;
  /** The play that it was an answer to, and the result that the sender was shown for it. */
  readonly answers?: { readonly play: string; readonly result: PlayResult };
}

type Claim = v.InferOutput<typeof Claim>;
const toClaim = ({ outcome, score, moves }: PlayResult): unknown => [OUTCOMES.indexOf(outcome), score, moves];
const fromClaim = ([outcome, score, moves]: Claim): PlayResult => ({
  outcome: OUTCOMES[outcome],
  score: String(BigInt(score)),
  moves,
});

const evenlyPaced = (setup: string, moves: readonly string[], time: number): MoveHistory => ({
  setup,
  log: moves.map((move, index) => ({ move, at: Math.floor((time * index) / Math.max(1, moves.length - 1)) })),
  cursor: moves.length,
  time,
});

function endingOf(game: Game, history: MoveHistory): string | undefined {
  const end = replay(game.rules, history);
  const plain = (_key: string, value: unknown): unknown => (typeof value === 'bigint' ? String(value) : value);
  return end.ok ? JSON.stringify(end.value.state, plain) : undefined;
}

/** The moves alone where their timing changes nothing, which halves a link. */
function movesField(game: Game, history: MoveHistory): unknown {
  const moves = history.log.map(({ move }) => move);
  return endingOf(game, evenlyPaced(history.setup, moves, history.time)) === endingOf(game, history)
    ? moves.join(' ')
    : [formatLog(history.log)];
}

function fieldsOf(game: Game, payload: SharePayload): unknown[] {
  const { edition, player, name, play, helped, isOwn, history, claim, answers, hinted, practice, date } = payload;
  const moves = claim ? toClaim(claim) : movesField(game, history);
  const fields = [
    payload.game,
    edition,
    player,
    name,
    play,
    Number(helped),
    Number(isOwn),
    history.time,
    history.setup,
    moves,
  ];
  const answer = answers && [answers.play, toClaim(answers.result)];
  const flags = [Number(!!hinted), Number(!!practice), ...(date ? [date] : [])];
  const hasFlags = helped || practice || date;
  const rest = hasFlags ? [answer ?? NO_ANSWER, flags] : [answer].filter(Boolean);
  return [...fields, ...rest];
}

export const formatShare = (game: Game, payload: SharePayload): string => pack(JSON.stringify(fieldsOf(game, payload)));

const MatchFields = v.tuple([v.literal('match'), MatchCode, v.pipe(v.array(v.unknown()), v.maxLength(20))]);

/** One player's plays of a match. */
export interface MatchShare {
  readonly code: string;
  readonly plays: readonly SharePayload[];
}

export const formatMatchShare = (code: string, plays: readonly (readonly [Game, SharePayload])[]): string =>
  pack(JSON.stringify(['match', code, plays.map((play) => fieldsOf(...play))]));

function historyOf(setup: string, moves: string | [string] | Claim, time: number): Result<MoveHistory> {
  if (typeof moves === 'string') return ok(evenlyPaced(setup, moves === '' ? [] : moves.split(' '), time));
  if (moves.length !== 1) return ok(evenlyPaced(setup, [], 0));
  const log = parseLog(moves[0]);
  return log.ok ? ok({ setup, log: log.value, cursor: log.value.length, time }) : log;
}

/** A link holds one play, or a match's. */
export function parseLink(code: string): Result<SharePayload | MatchShare> {
  const text = unpack(code);
  if (!text.ok) return text;
  const list = parseJson(text.value);
  if (!v.is(MatchFields, list)) return payloadOf(list);
  const plays = list[2].map(payloadOf);
  return plays.find((play) => !play.ok) ?? ok({ code: list[1], plays: plays.map(unwrap) });
}

export function parseShare(code: string): Result<SharePayload> {
  const link = parseLink(code);
  if (!link.ok) return link;
  return 'plays' in link.value ? err('notAGame') : ok(link.value);
}

function payloadOf(list: unknown): Result<SharePayload> {
  const fields = check(Fields, list);
  if (!fields.ok) return err('notAGame');
  const [game, edition, player, name, play, helped, isOwn, time, setup, moves, answers, flags] = fields.value;
  const history = historyOf(setup, moves, time);
  if (!history.ok) return history;
  return ok({
    game,
    edition,
    player,
    name,
    play,
    helped: helped === 1,
    hinted: flags ? flags[0] === 1 : undefined,
    practice: flags?.[1] === 1,
    date: flags?.[2],
    isOwn: isOwn === 1,
    history: history.value,
    claim: typeof moves !== 'string' && moves.length === 3 ? fromClaim(moves) : undefined,
    answers: answers?.[0] === NO_ANSWER[0] ? undefined : answers && { play: answers[0], result: fromClaim(answers[1]) },
  });
}
