// A match's games: who has tried each, dealing one, and what follows it.
import * as v from 'valibot';
import { unplayed } from '../../core/engine/replay';
import { isOfKind, type PlayOf } from '../../core/records/kind-rules';
import { playerKnownAs } from '../../core/records/player';
import { check, Id, parseJson } from '../../core/records/schema';
import { byFinish, type Summary } from '../../core/records/summary';
import { Side } from '../../core/records/summary-schema';
import { isFirstTry, sideOf } from '../../core/results/counting';
import * as t from '../../locales/rounds';
import type { App } from '../app';
import { loadGame, MATCH_GAMES } from '../games';
import type { Ending } from '../kinds/kind';
import type { Offer } from '../live/watcher';
import { isHidden, nameOfRival } from '../people/rivals';
import { type PlayIntro, startPlay } from '../plays/start-play';
import { gameOfMatch } from './match-code';

const Received = v.record(Id, Side);
const isMatch = isOfKind('match');
const setups = new Map<string, string>();

export async function setupOf({ worker }: App, code: string, game: string): Promise<string> {
  const setup = setups.get(code + game) ?? (await worker.ask(game, 'match', [code])).setup;
  setups.set(code + game, setup);
  return setup;
}

/**
 * Every player's try at one of a match's games, with the ones that count first. A game that came alone, as a challenge,
 * was the same deal, so it is that player's try in the match too.
 */
export async function triesAt(app: App, code: string, game: string): Promise<Summary[]> {
  const plays = await app.plays.playsOf(await setupOf(app, code, game));
  return plays
    .filter((play) => play.game === game && (isMatch(play) || isFirstTry(play)))
    .sort((a, b) => Number(isFirstTry(b)) - Number(isFirstTry(a)) || byFinish(a, b) || b.length - a.length);
}

async function asPartOfMatch({ plays }: App, code: string, id: string): Promise<PlayIntro> {
  const saved = await plays.open(id);
  saved.amend({ occasion: { kind: 'match', code, rival: saved.summary.occasion.rival } });
  plays.save(saved);
  return { summary: saved.summary, saved };
}

/** One player's results from another phone, by game. */
export function receivedUnder({ players }: App, key: string): Record<string, Side> {
  const sides = check(Received, parseJson(String(players.meta.value[key])));
  return sides.ok ? sides.value : {};
}

export const receivedFor = (app: App, code: string): Record<string, Side>[] =>
  Object.keys(app.players.meta.value)
    .filter((key) => key.startsWith(`match.${code}.`))
    .map((key) => receivedUnder(app, key));

/** The first other result at one of a match's games, from this phone or another. */
function rivalAt(app: App, code: string, game: string, tries: readonly Summary[]): Side | undefined {
  const { players } = app;
  const here = tries.filter(({ finish }) => finish).map((play) => sideOf(play, players.nameOf(play.player)));
  const isRival = ({ player, practice }: Side): boolean =>
    !practice && !isHidden(app, player) && playerKnownAs(players.all.value, player)?.id !== players.active.id;
  const side = [...here, ...receivedFor(app, code).flatMap((sides) => sides[game] ?? [])].find(isRival);
  return side && { ...side, name: nameOfRival(app, side) };
}

export async function openMatchGame(app: App, code: string, game: string): Promise<PlayIntro> {
  const player = app.players.active.id;
  const tries = await triesAt(app, code, game);
  const summary = tries.find((play) => play.player === player);
  if (summary) return isMatch(summary) ? { summary } : asPartOfMatch(app, code, summary.id);
  const { earlierRules, rules } = await loadGame(game);
  const start = { id: `${player.slice(0, 20)}-${game}-${code}`, edition: (earlierRules?.[0] ?? rules).edition };
  const history = unplayed(await setupOf(app, code, game));
  const rival = rivalAt(app, code, game, tries);
  const occasion = { kind: 'match', code, ...(rival && { rival }) } as const;
  return startPlay(app, { ...start, game, history, isOwn: false, occasion });
}

/** Whether the player has asked for all five games, or anyone has begun one beyond the code's own. */
export async function isOfFive(app: App, code: string): Promise<boolean> {
  const others = MATCH_GAMES.filter((game) => game !== gameOfMatch(code));
  if (app.players.meta.value.matchOfFive === code) return true;
  if (receivedFor(app, code).some((sides) => others.some((game) => game in sides))) return true;
  const tries = await Promise.all(others.map((game) => triesAt(app, code, game)));
  return tries.flat().some(({ length }) => length > 0);
}

export async function matchEnding(app: App, { game, player, occasion: { code } }: PlayOf<'match'>): Promise<Ending> {
  const scorecard: Offer = { label: t.scorecard(), up: { screen: 'match', code } };
  const isLeft = async (other: string): Promise<boolean> =>
    other !== game && !(await triesAt(app, code, other)).some((play) => play.player === player && play.finish);
  const next = MATCH_GAMES[(await Promise.all(MATCH_GAMES.map(isLeft))).indexOf(true)];
  if (!next) return { offers: [scorecard], canChallenge: false };
  const onward: Offer = { label: t.nextGame(), replace: { screen: 'matchGame', code, game: next } };
  return { offers: (await isOfFive(app, code)) ? [onward, scorecard] : [scorecard, onward], canChallenge: false };
}
