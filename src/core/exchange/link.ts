import * as v from 'valibot';
import { pack, unpack } from './link-code';
import type { Game } from '../contract/game';
import { formatLog, parseLog } from '../engine/log';
import { modeFor, type Side, type Standing, standingOf } from '../records/summary';
import { type Line, replay } from '../engine/replay';
import { accept, type Result, refuse } from '../result';
import { Count, check, Id, parseJson, Score, SetupText, Words } from '../records/schema';

const OUTCOMES = ['playing', 'won', 'over'] as const;
const Flag = v.picklist([0, 1]);
const Claim = v.tuple([v.picklist([0, 1, 2]), Score, Count]);

/** A list and not an object, since names of fields would take a fifth of a link. `docs/formats.md` lists them. */
const Fields = v.tuple([
  Id,
  Count,
  Id,
  Words,
  Id,
  Flag,
  Flag,
  Count,
  SetupText,
  v.union([v.string(), v.tuple([v.string()]), Claim]),
  v.optional(v.tuple([Id, Claim])),
]);

/** A play as it travels. It holds its moves or, when they would not fit, only the result that it claims. */
export interface Parcel extends Pick<Side, 'player' | 'name' | 'play' | 'helped'> {
  readonly game: string;
  readonly edition: number;
  readonly isOwn: boolean;
  readonly line: Line;
  readonly claim?: Standing;
  /** The play that it was an answer to, and the result that the sender was shown for it. */
  readonly answers?: { readonly play: string; readonly standing: Standing };
}

type Claim = v.InferOutput<typeof Claim>;
const toClaim = ({ outcome, score, moves }: Standing): unknown => [OUTCOMES.indexOf(outcome), score, moves];
const fromClaim = ([outcome, score, moves]: Claim): Standing => ({
  outcome: OUTCOMES[outcome],
  score: String(BigInt(score)),
  moves,
});

const evenlyPaced = (setup: string, moves: readonly string[], time: number): Line => ({
  setup,
  log: moves.map((move, index) => ({ move, at: Math.floor((time * index) / Math.max(1, moves.length - 1)) })),
  cursor: moves.length,
  time,
});

function endingOf(game: Game, line: Line): string | undefined {
  const end = replay(game.rules, line);
  const plain = (_key: string, value: unknown): unknown => (typeof value === 'bigint' ? String(value) : value);
  return end.ok ? JSON.stringify(end.value.state, plain) : undefined;
}

/** The moves alone where their timing changes nothing, which halves a link. */
function movesField(game: Game, line: Line): unknown {
  const moves = line.log.map(({ move }) => move);
  return endingOf(game, evenlyPaced(line.setup, moves, line.time)) === endingOf(game, line)
    ? moves.join(' ')
    : [formatLog(line.log)];
}

export function formatParcel(game: Game, parcel: Parcel): string {
  const { edition, player, name, play, helped, isOwn, line, claim, answers } = parcel;
  const moves = claim ? toClaim(claim) : movesField(game, line);
  const fields = [
    parcel.game,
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

function lineOf(setup: string, moves: string | [string] | Claim, time: number): Result<Line> {
  if (typeof moves === 'string') return accept(evenlyPaced(setup, moves === '' ? [] : moves.split(' '), time));
  if (moves.length !== 1) return accept(evenlyPaced(setup, [], 0));
  const log = parseLog(moves[0]);
  return log.ok ? accept({ setup, log: log.value, cursor: log.value.length, time }) : log;
}

export function parseParcel(code: string): Result<Parcel> {
  const text = unpack(code);
  if (!text.ok) return text;
  const fields = check(Fields, parseJson(text.value));
  if (!fields.ok) return refuse('It does not hold a game of Window Seat.');
  const [game, edition, player, name, play, helped, isOwn, time, setup, moves, answers] = fields.value;
  const line = lineOf(setup, moves, time);
  if (!line.ok) return line;
  return accept({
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
export interface Delivery {
  readonly mode: string;
  readonly state: unknown;
  readonly sender: Side;
}

export function verifyParcel(game: Game, parcel: Parcel): Result<Delivery> {
  const { edition, line, isOwn, claim, player, name, play, helped } = parcel;
  if (edition !== game.rules.edition)
    return refuse('It was played under the rules of a newer version. Update the app, then open it again.');
  const end = replay(game.rules, line);
  if (!end.ok) return end;
  const { state } = end.value;
  const sender = { player, name, play, helped, ...(claim ?? standingOf(game.rules.status(state))), verified: !claim };
  return accept({ mode: modeFor(game, state, isOwn ? line.setup : undefined), state, sender });
}
