import { formatDay, parseDay, today } from '../../core/calendar';
import type { Game } from '../../core/contract/game';
import { historyOf } from '../../core/engine/play';
import { unplayed } from '../../core/engine/replay';
import { formatShare, parseShare, type SharePayload } from '../../core/exchange/link';
import { MOST_SHARED_MOVES, type VerifiedShare, verifyShare, workIn } from '../../core/exchange/verify';
import { finishHistory } from '../../core/records/finish-history';
import { playerKnownAs } from '../../core/records/player';
import type { SavedPlay } from '../../core/records/saved-play';
import {
  byFinish,
  type ChallengeResult,
  isOwnPosition,
  isSameResult,
  modeFor,
  type PlayResult,
  type Side,
  type Summary,
} from '../../core/records/summary';
import { unwrap } from '../../core/result';
import { challengeResultOf, isFirstTry, sideOf } from '../../core/results/counting';
import { compareResults, variantFor } from '../../core/results/ranking';
import type { App } from '../app';
import { loadGame } from '../games';
import { dealDaily } from '../kinds/daily';
import { noteRival } from '../people/rivals';
import { type PlayIntro, startPlay } from '../plays/start-play';
import { inSlices, type Pace } from '../slices';

/** A deal, and someone's result on it. */
export interface Challenge extends Pick<Summary, 'game' | 'edition' | 'mode'> {
  readonly setup: string;
  readonly rival: Side;
  /** Given if it is known to be that date's daily. */
  readonly date?: string;
  /** The play that the rival was answering. */
  readonly answers?: string;
}

export function challengeOf({ players }: App, saved: SavedPlay): Challenge {
  const { summary, play } = saved;
  const { game, edition } = summary;
  // An exercise travels as a position of the sender's own, which ranks only with itself.
  const mode = saved.kind.isExercise ? modeFor(saved.game, play.snapshot.state, play.setup) : summary.mode;
  const date = 'date' in summary.occasion ? summary.occasion.date : undefined;
  return { game, edition, mode, date, setup: play.setup, rival: sideOf(summary, players.nameOf(summary.player)) };
}

/** A finished play is sent as it first finished, or as a claim if those moves are gone or too many to check. */
export function payloadOf(app: App, saved: SavedPlay, name?: string): SharePayload {
  const { game, play, summary } = saved;
  const { rival: side, ...challenge } = challengeOf(app, saved);
  const history = summary.finish ? finishHistory(game, play, summary.finish) : historyOf(play);
  const answered = summary.finish && summary.occasion.rival;
  return {
    ...challenge,
    ...side,
    name: name ?? side.name,
    isOwn: isOwnPosition(challenge.mode),
    history: history ?? historyOf(play),
    answers: answered && answered.outcome !== 'playing' ? { play: answered.play, result: answered } : undefined,
    claim: history && workIn(game, history) <= MOST_SHARED_MOVES ? undefined : side,
  };
}

/**
 * A play's two link codes: `whole` has its moves, and `brief` only its result. They are equal if the moves cannot be
 * sent.
 */
export function codesOf(app: App, saved: SavedPlay, name?: string): { readonly whole: string; readonly brief: string } {
  const payload = payloadOf(app, saved, name);
  const claim = saved.summary.finish ?? saved.summary;
  return { whole: formatShare(saved.game, payload), brief: formatShare(saved.game, { ...payload, claim }) };
}

const isPlayer = ({ players }: App, id: string, player: string): boolean =>
  playerKnownAs(players.all.value, id)?.id === player;

/**
 * The play that counts as a player's answer: their first try at a dealt position, or their reply to this challenge at
 * any other.
 */
function tryAgainst(plays: readonly Summary[], player: string, { game, rival }: Challenge): Summary | undefined {
  const tries = plays.filter((play) => play.player === player && play.game === game && isFirstTry(play));
  return tries
    .filter(({ deal, occasion }) => deal !== undefined || occasion.rival?.play === rival.play)
    .sort((a, b) => byFinish(a, b) || b.length - a.length)
    .at(0);
}

function worth({ outcome, verified }: Side): number {
  if (outcome === 'playing') return 0;
  return verified ? 2 : 1;
}

/**
 * Gives a play its rival. A rival's finished or verified result is never replaced by an unfinished or unverified one.
 */
async function setRival({ plays }: App, id: string, rival: Side): Promise<Summary> {
  const saved = await plays.open(id);
  const { occasion } = saved.summary;

  if (occasion.rival?.play !== rival.play || worth(rival) > worth(occasion.rival)) {
    saved.amend({ occasion: { ...occasion, rival } });
    plays.save(saved);
  }
  return saved.summary;
}

/** A player's one answer to a challenge: resumed if it was left, their daily if it is one, and practice once finished. */
export async function takeChallenge(app: App, player: string, challenge: Challenge): Promise<PlayIntro> {
  const { game, edition, mode, setup, rival, answers, date = formatDay(today(app.clock)) } = challenge;
  const plays = await app.plays.playsOf(setup);
  const first = tryAgainst(plays, player, challenge);
  const start = { player, game, edition, history: unplayed(setup), isOwn: isOwnPosition(mode) };
  const isAnswerToPlayer = plays.some((play) => play.root === answers && play.player === player);
  if (first?.finish || isAnswerToPlayer || isPlayer(app, rival.player, player)) {
    return startPlay(app, { ...start, occasion: { kind: 'practice' } });
  }
  if (first) return { summary: await setRival(app, first.id, rival) };
  // It may already be tomorrow for the sender.
  const mayBeDaily = !start.isOwn && (parseDay(date) ?? Infinity) <= today(app.clock) + 1;
  const daily = mayBeDaily ? await dealDaily(app, game, date, player) : undefined;
  if (daily?.history.setup === setup) return startPlay(app, { ...daily, occasion: { ...daily.occasion, rival } });
  return startPlay(app, { ...start, occasion: { kind: 'challenge', rival } });
}

export interface Received extends VerifiedShare {
  readonly payload: SharePayload;
  readonly challenge: Challenge;
  /** What the link is to the active player. An answer to someone else's challenge is a challenge to them. */
  readonly purpose: 'own' | 'answer' | 'unfinished' | 'challenge';
  /** Where the link meets a finished first try on this device: the two results, and that try. */
  readonly meeting?: { readonly result: ChallengeResult; readonly ours: Summary };
}

/**
 * Our result comes from this device's record, not from the link. The exception is a problem that we have bettered
 * since we sent it.
 */
function sideAsAsked({ players }: App, game: Game, ours: Summary, shown: PlayResult | undefined): Side {
  const side = sideOf(ours, players.nameOf(ours.player));
  const variant = variantFor(game, ours.mode);
  const isMended = shown && variant.isProblem && ours.undos > 0 && compareResults(variant, side, shown) < 0;
  return isMended ? { ...side, ...shown } : side;
}

/** `plays` are this device's plays of the deal, less the sender's own. */
async function meet(
  app: App,
  challenge: Challenge,
  { answers }: SharePayload,
  plays: readonly Summary[],
): Promise<Received['meeting']> {
  const { players, journal, clock } = app;
  const { rival } = challenge;
  const copies = plays.filter(({ root, finish }) => finish && root === answers?.play);
  const asked = copies.find(({ finish }) => answers && finish && isSameResult(finish, answers.result)) ?? copies.at(0);
  const first = asked ?? tryAgainst(plays, players.active.id, challenge);
  if (!first) return undefined;
  const side = sideAsAsked(app, await loadGame(challenge.game), first, asked && answers?.result);
  const result = challengeResultOf(first, asked ? [side, rival] : [rival, side], clock.date());
  if (result && asked) journal.add(`duel ${result.id}`, result);
  else if (result || first.occasion.rival?.play === rival.play) await setRival(app, first.id, rival);
  return result && { result, ours: first };
}

function purposeOf(app: App, { rival, answers }: Challenge, plays: readonly Summary[]): Received['purpose'] {
  if (isPlayer(app, rival.player, app.players.active.id)) return 'own';
  if (plays.some(({ root, player }) => root === answers && player === app.players.active.id)) return 'answer';
  return rival.outcome === 'playing' ? 'unfinished' : 'challenge';
}

/** Checks a link by replaying it. It stores who sent it, and a result only if it meets a try on this device. */
export async function receive(app: App, code: string, pace: Pace = {}): Promise<Received> {
  const payload = unwrap(parseShare(code));
  const { game, edition, date, history, answers } = payload;
  const share = unwrap(await inSlices(app.clock, verifyShare(await loadGame(game), payload), pace));
  const { mode, sender: rival } = share;
  const challenge = { game, edition, date, mode, rival, setup: history.setup, answers: answers?.play };
  const plays = (await app.plays.playsOf(history.setup)).filter(
    (play) => play.game === game && !isPlayer(app, rival.player, play.player),
  );
  const purpose = purposeOf(app, challenge, plays);
  if (purpose !== 'own') noteRival(app, rival);
  return { ...share, payload, challenge, purpose, meeting: await meet(app, challenge, payload, plays) };
}
