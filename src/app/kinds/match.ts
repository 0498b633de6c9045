// One of the five short games that six digits deal alike on every phone.

import { unplayed } from '../../core/engine/replay';
import type { PlayOf } from '../../core/records/kind-rules';
import { isOfKind } from '../../core/records/kind-rules';
import { byFinish } from '../../core/records/summary';
import type { Summary } from '../../core/records/summary-schema';
import { isFirstTry } from '../../core/results/counting';
import { MATCH_GAMES } from '../games';
import * as t from '../../locales/kinds';
import type { App } from '../app';
import { loadGame } from '../games';
import type { Offer } from '../live/watcher';
import type { PlayIntro } from '../plays/start-play';
import { startPlay } from '../plays/start-play';
import { ONE_TRY, rivalToBeat } from './free-play';
import type { Ending, Kind } from './kind';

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

export async function openMatchGame(app: App, code: string, game: string): Promise<PlayIntro> {
  const player = app.players.active.id;
  const summary = (await triesAt(app, code, game)).find((play) => play.player === player);
  if (summary) return isMatch(summary) ? { summary } : asPartOfMatch(app, code, summary.id);
  const { earlierRules, rules } = await loadGame(game);
  const start = { id: `${player.slice(0, 20)}-${game}-${code}`, edition: (earlierRules?.[0] ?? rules).edition };
  const history = unplayed(await setupOf(app, code, game));
  return startPlay(app, { ...start, game, history, isOwn: false, occasion: { kind: 'match', code } });
}

async function ending(_app: App, { game, occasion: { code } }: PlayOf<'match'>): Promise<Ending> {
  const offers: Offer[] = [{ label: t.scorecard(), up: { screen: 'match', code } }];
  const next = MATCH_GAMES.at(MATCH_GAMES.indexOf(game) + 1);
  if (next) offers.unshift({ label: t.nextGame(), replace: { screen: 'round', code, game: next } });
  return { offers, canChallenge: false };
}

export const match: Kind<'match', 'round'> = {
  ...ONE_TRY,
  undoesFinish: false,
  isFromMenu: false,
  screen: 'round',
  open: (app, { code, game }) => openMatchGame(app, code, game),
  note: () => t.matchNote(),
  title: () => t.match(),
  purpose: (play, variant) => rivalToBeat(play, variant) ?? t.inMatch(play.occasion),
  ending,
};
