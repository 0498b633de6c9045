import { GAME_IDS } from '../../../../app/games';
import { isRemote } from '../../../../app/people/rivals';
import { playAgain, restart, startOrdinary } from '../../../../app/plays/start-play';
import { formatDay, today } from '../../../../core/calendar';
import {
  type DailyPlay,
  isDaily,
  isMatch,
  isStop,
  type MatchPlay,
  type StopPlay,
} from '../../../../core/records/kinds';
import type { Summary } from '../../../../core/records/summary';
import { challengeResultOf, sideOf } from '../../../../core/results/counting';
import { STOPS } from '../../../../core/results/progress';
import * as t from '../../../../locales/sheets';
import type { Action } from '../../../components/Action';
import { updateAction } from '../../../components/update-action';
import type { LoadContext } from '../../../hooks';
import { type PlayContext, switchTo } from '../commands';

type Steps = (Action | false | undefined)[];

/** For a daily, the next game on its ticket that has no stamp. */
export async function nextOnTicket({ plays }: LoadContext, summary: Summary): Promise<string | undefined> {
  if (!isDaily(summary)) return undefined;
  const stamped = (await plays.dailies(summary.player, summary.occasion.date)).filter(({ finish }) => finish);
  const after = GAME_IDS.indexOf(summary.game);
  return [...GAME_IDS.slice(after + 1), ...GAME_IDS.slice(0, after)].find((id) =>
    stamped.every(({ game }) => game !== id),
  );
}

function afterStop(context: PlayContext, { id, game, outcome, occasion: { number } }: StopPlay): Steps {
  const { navigation } = context.services;
  const again = { label: t.tryAgain(), act: () => switchTo(context, () => restart(context.services, id)) };
  const map = { label: t.map(), act: () => navigation.up({ screen: 'journey', game }) };
  const next = { label: t.nextStop(), act: () => navigation.replace({ screen: 'stop', game, number: number + 1 }) };
  return outcome !== 'won' ? [again, map] : [number < STOPS && next, map, again];
}

function afterDaily({ services: { navigation, clock } }: PlayContext, summary: DailyPlay, game?: string): Steps {
  const { date } = summary.occasion;
  const ticket = { screen: 'daily', date: date === formatDay(today(clock)) ? undefined : date } as const;
  return [
    game !== undefined && { label: t.nextPuzzle(), act: () => navigation.replace({ screen: 'dailyGame', game, date }) },
    { label: t.yourTicket(), act: () => navigation.up(ticket) },
  ];
}

function afterMatchGame({ services: { navigation } }: PlayContext, { game, occasion: { code } }: MatchPlay): Steps {
  const next = GAME_IDS.at(GAME_IDS.indexOf(game) + 1);
  return [
    next !== undefined && { label: t.nextGame(), act: () => navigation.replace({ screen: 'round', code, game: next }) },
    { label: t.scorecard(), act: () => navigation.up({ screen: 'match', code }) },
  ];
}

function afterFreePlay(context: PlayContext, { id, game, outcome }: Summary): Steps {
  const { services, live, saved } = context;
  const continuation = saved.game.flow.continuation?.(live.controller.state);
  const canRetry = outcome === 'over' && saved.game.coaching.includes('rewind') && live.canRewind;
  return [
    canRetry && { label: t.tryEnding(), act: () => live.rewind() },
    { label: t.playAgain(), act: () => switchTo(context, () => playAgain(services, id)) },
    continuation && {
      label: continuation.label,
      act: () => switchTo(context, () => startOrdinary(services, game, continuation.setup)),
    },
  ];
}

function afterItsKind(context: PlayContext, summary: Summary, nextPuzzle: string | undefined): Steps {
  if (isStop(summary)) return afterStop(context, summary);
  if (isMatch(summary)) return afterMatchGame(context, summary);
  return isDaily(summary) ? afterDaily(context, summary, nextPuzzle) : afterFreePlay(context, summary);
}

/** What may follow a finished play. The first is the one next step. */
export function nextSteps(context: PlayContext, nextPuzzle: string | undefined): Action[] {
  const { services, live, saved } = context;
  const { navigation, offline } = services;
  const summary = live.summary.value;
  const { rival } = summary.occasion;
  const isAwaited =
    rival && isRemote(services, rival.player) && challengeResultOf(summary, [rival, sideOf(summary, '')], 0);
  const canReview = saved.game.coaching.includes('review') && summary.cursor > 0 && summary.finish?.stars !== 3;
  const steps: Steps = [
    isAwaited && { label: t.sendBack(), act: () => navigation.openSheet('share') },
    ...afterItsKind(context, summary, nextPuzzle),
    canReview && { label: t.review(), act: () => navigation.go({ screen: 'review', id: summary.id }) },
    !isStop(summary) && !isMatch(summary) && { label: t.challenge(), act: () => navigation.openSheet('challenge') },
    updateAction(offline),
  ];
  return steps.filter((step) => !!step);
}
