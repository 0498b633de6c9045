import * as v from 'valibot';
import { pack, unpack } from './link-code';
import type { Game } from '../contract/game';
import { formatLog, parseLog } from '../engine/log';
import { modeFor, type Side, type PlayResult, resultOf } from '../records/summary';
import { type MoveHistory, replay } from '../engine/replay';
import { ok, type Result, err } from '../result';
import { Count, check, Id, parseJson, Score, SetupText, ShortText } from '../records/schema';

const OUTCOMES = ['playing', 'won', 'over'] as const;
const Flag = v.picklist([0, 1]);
const Claim = v.tuple([v.picklist([0, 1, 2]), Score, Count]);

/** A list and not an object, since names of fields would take a fifth of a link. `docs/formats.md` lists them. */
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
]);

/** A play as it travels. It holds its moves or, when they would not fit, only the result that it claims. */
export interface SharePayload extends Pick<Side, 'player' | 'name' | 'play' | 'helped'> {
  readonly game: string;
  readonly edition: number;
  readonly isOwn: boolean;
  readonly line: MoveHistory;
  readonly claim?: PlayResult;
  /** The play that it was an answer to, and the result that the sender was shown for it. */
  readonly answers?: { readonly play: string; readonly standing: PlayResult };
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

function endingOf(game: Game, line: MoveHistory): string | undefined {
  const end = replay(game.rules, line);
  const plain = (_key: string, value: unknown): unknown => (typeof value === 'bigint' ? String(value) : value);
  return end.ok ? JSON.stringify(end.value.state, plain) : undefined;
}

/** The moves alone where their timing changes nothing, which halves a link. */
function movesField(game: Game, line: MoveHistory): unknown {
  const moves = line.log.map(({ move }) => move);
  return endingOf(game, evenlyPaced(line.setup, moves, line.time)) === endingOf(game, line)
    ? moves.join(' ')
    : [formatLog(line.log)];
}

export function formatShare(game: Game, payload: SharePayload): string {
  const { edition, player, name, play, helped, isOwn, line, claim, answers } = payload;
  const moves = claim ? toClaim(claim) : movesField(game, line);
  const fields = [
    payload.game,
    edition,
    player,
    name,
    play,
    Number(helped),
    Number(isOwn),
    line.time,
    line.setup,
    moves,
  ];
  return pack(JSON.stringify(answers ? [...fields, [answers.play, toClaim(answers.standing)]] : fields));
}

function lineOf(setup: string, moves: string | [string] | Claim, time: number): Result<MoveHistory> {
  if (typeof moves === 'string') return ok(evenlyPaced(setup, moves === '' ? [] : moves.split(' '), time));
  if (moves.length !== 1) return ok(evenlyPaced(setup, [], 0));
  const log = parseLog(moves[0]);
  return log.ok ? ok({ setup, log: log.value, cursor: log.value.length, time }) : log;
}

export function parseShare(code: string): Result<SharePayload> {
  const text = unpack(code);
  if (!text.ok) return text;
  const fields = check(Fields, parseJson(text.value));
  if (!fields.ok) return err('notAGame');
  const [game, edition, player, name, play, helped, isOwn, time, setup, moves, answers] = fields.value;
  const line = lineOf(setup, moves, time);
  if (!line.ok) return line;
  return ok({
    game,
    edition,
    player,
    name,
    play,
    helped: helped === 1,
    isOwn: isOwn === 1,
    line: line.value,
    claim: typeof moves !== 'string' && moves.length === 3 ? fromClaim(moves) : undefined,
    answers: answers && { play: answers[0], standing: fromClaim(answers[1]) },
  });
}

/** What a parcel proves once its moves have been replayed. */
export interface VerifiedShare {
  readonly mode: string;
  readonly state: unknown;
  readonly sender: Side;
}

export function verifyShare(game: Game, payload: SharePayload): Result<VerifiedShare> {
  const { edition, line, isOwn, claim, player, name, play, helped } = payload;
  if (edition !== game.rules.edition) return err('newerRules');
  const end = replay(game.rules, line);
  if (!end.ok) return end;
  const { state } = end.value;
  const sender = { player, name, play, helped, ...(claim ?? resultOf(game.rules.status(state))), verified: !claim };
  return ok({ mode: modeFor(game, state, isOwn ? line.setup : undefined), state, sender });
}
