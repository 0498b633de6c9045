import { formatDay, parseDay, today } from '../core/calendar';
import { historyOf } from '../core/engine/play';
import { unplayed } from '../core/engine/replay';
import { formatShare, parseShare, type SharePayload, type VerifiedShare, verifyShare } from '../core/exchange/link';
import { isDaily, isStop } from '../core/records/kinds';
import { playerKnownAs } from '../core/records/player';
import { finishHistory } from '../core/records/finish-history';
import type { SavedPlay } from '../core/records/saved-play';
import {
  byFinish,
  type ChallengeResult,
  isOwnPosition,
  isSameResult,
  modeFor,
  type Side,
  type Summary,
} from '../core/records/summary';
import { unwrap } from '../core/result';
import { challengeResultOf, isFirstTry, sideOf } from '../core/results/counting';
import type { App } from './app';
import { loadGame } from './games';
import { dealDaily } from './daily';
import { type PlayIntro, startPlay } from './start-play';

/** A deal, and someone's result on it. */
export interface Challenge extends Pick<Summary, 'game' | 'edition' | 'mode'> {
  readonly setup: string;
  readonly rival: Side;
  /** Given if it is known to be that day's puzzle. */
  readonly date?: string;
  /** The play that the rival was answering. */
  readonly answers?: string;
}

export function challengeOf({ players }: App, saved: SavedPlay): Challenge {
  const { summary, play } = saved;
  const { game, edition } = summary;
  // A stop travels as a position of the sender's own, which ranks only with itself.
  const mode = isStop(summary) ? modeFor(saved.game, play.snapshot.state, play.setup) : summary.mode;
  const date = isDaily(summary) ? summary.occasion.date : undefined;
  return { game, edition, mode, date, setup: play.setup, rival: sideOf(summary, players.nameOf(summary.player)) };
}

/** A finished play is sent as it first finished, or as a claim if those moves are gone. */
export function payloadOf(app: App, saved: SavedPlay): SharePayload {
  const { game, play, summary } = saved;
  const { rival: side, ...challenge } = challengeOf(app, saved);
  const history = summary.finish ? finishHistory(game, play, summary.finish) : historyOf(play);
  const answered = summary.finish && summary.occasion.rival;
  return {
    ...challenge,
    ...side,
    isOwn: isOwnPosition(challenge.mode),
    history: history ?? historyOf(play),
    answers: answered && answered.outcome !== 'playing' ? { play: answered.play, result: answered } : undefined,
    claim: history ? undefined : side,
  };
}

/** A play as the code of a link: whole, and brief, with only its result. */
export function codesOf(app: App, saved: SavedPlay): { readonly whole: string; readonly brief: string } {
  const [payload, claim] = [payloadOf(app, saved), saved.summary.finish ?? saved.summary];
  return { whole: formatShare(saved.game, payload), brief: formatShare(saved.game, { ...payload, claim }) };
}

const isPlayer = ({ players }: App, id: string, player: string): boolean =>
  playerKnownAs(players.all.value, id)?.id === player;

/** A player's try that stands against a challenge: their first at a deal or, at any other start, their one answer to it. */
function tryAgainst(plays: readonly Summary[], player: string, { game, rival }: Challenge): Summary | undefined {
  const tries = plays.filter((play) => play.player === player && play.game === game && isFirstTry(play));
  return tries
    .filter(({ deal, occasion }) => deal !== undefined || occasion.rival?.play === rival.play)
    .sort((a, b) => byFinish(a, b) || b.length - a.length)
    .at(0);
}

/** Sets a try against a rival, which tallies it once both are finished. Less is never put in the place of more. */
async function setRival({ plays }: App, id: string, rival: Side): Promise<Summary> {
  const saved = await plays.open(id);
  const { occasion } = saved.summary;
  const worth = ({ outcome, verified }: Side): number => (outcome === 'playing' ? 0 : verified ? 2 : 1);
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
  /** Where the link meets a finished first try on this device: the two results, and that try. */
  readonly meeting?: { readonly result: ChallengeResult; readonly ours: Summary };
}

/** Our side comes from this device's own record, never from the link. */
async function meet(app: App, challenge: Challenge, { answers }: SharePayload): Promise<Received['meeting']> {
  const { players, journal, clock } = app;
  const { rival, game } = challenge;
  const plays = (await app.plays.playsOf(challenge.setup)).filter(
    (play) => play.game === game && !isPlayer(app, rival.player, play.player),
  );
  const copies = plays.filter(({ root, finish }) => finish && root === answers?.play);
  const asked = copies.find(({ finish }) => answers && finish && isSameResult(finish, answers.result)) ?? copies.at(0);
  const first = asked ?? tryAgainst(plays, players.active.id, challenge);
  if (!first) return undefined;
  const side = sideOf(first, players.nameOf(first.player));
  const result = challengeResultOf(first, asked ? [side, rival] : [rival, side], clock.date());
  if (result && asked) journal.add(`duel ${result.id}`, result);
  else if (result || first.occasion.rival?.play === rival.play) await setRival(app, first.id, rival);
  return result && { result, ours: first };
}

/** Checks a link by replaying it. It stores nothing unless it meets a try on this device. */
export async function receive(app: App, code: string): Promise<Received> {
  const payload = unwrap(parseShare(code));
  const { game, edition, date, history, answers } = payload;
  const share = unwrap(verifyShare(await loadGame(game), payload));
  const { mode, sender: rival } = share;
  const challenge = { game, edition, date, mode, rival, setup: history.setup, answers: answers?.play };
  return { ...share, payload, challenge, meeting: await meet(app, challenge, payload) };
}
