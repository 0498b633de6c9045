import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { fetched } from '../../../app/fetched';
import { loadGameAndView, nameOfGame } from '../../../app/games';
import { openGame, openToPlay, setCurrent, whenSaved } from '../../../app/plays/resume-play';
import { type PlayIntro } from '../../../app/plays/start-play';
import { formatDay, today } from '../../../core/calendar';
import { isPuzzle, isStop } from '../../../core/records/kinds';
import type { Summary } from '../../../core/records/summary';
import { ProblemError } from '../../../core/result';
import * as t from '../../../locales/app';
import { Placeholder } from '../../components/Page';
import { type LoadContext, useAfterPaint, useLoad } from '../../hooks';
import type { Place } from '../../navigation/navigation';
import { reportTo, useServices } from '../../services';
import type { PlayParts } from './commands';
import { type PlayProps, PlayView } from './PlayView';

const loadJourneyScreens = (): Promise<typeof import('../journey')> => fetched(import('../journey'));
const loadTraining = (): Promise<typeof import('../training')> => fetched(import('../training'));

async function loadParts(summary: Summary): Promise<PlayParts | undefined> {
  if (isStop(summary)) return (await loadJourneyScreens()).loadStop(summary);
  return isPuzzle(summary) ? (await loadTraining()).loadPuzzle(summary) : undefined;
}

/** Finds or deals the play that the address stands for. */
async function playAtAddress(context: LoadContext): Promise<PlayIntro> {
  const { navigation, plays, players, clock } = context;
  const { address: route, entry } = navigation;
  if (route.screen === 'game') return openGame(context, route.game, route.position, entry.play);
  if (route.screen === 'round') {
    return (await fetched(import('../../../app/exchange/match'))).openMatchGame(context, route.code, route.game);
  }
  if (route.screen === 'dailyGame' || route.screen === 'stop' || route.screen === 'train') {
    // The play on show stays, though midnight has passed or it is finished.
    const shown = entry.play && (await plays.find(entry.play));
    if (shown && shown.ok && shown.value.summary.player === players.active.id)
      return { summary: shown.value.summary, saved: shown.value };
    if (route.screen === 'stop') return (await loadJourneyScreens()).openStop(context, route.game, route.number);
    if (route.screen === 'train') return (await loadTraining()).openPuzzle(context, route.game);
    return (await fetched(import('../../../app/daily'))).openDaily(
      context,
      route.game,
      route.date ?? formatDay(today(clock)),
    );
  }
  const saved = await plays.open('id' in route ? route.id : '');
  const { summary } = saved;
  if (summary.player === players.active.id) return { summary, saved };
  // Nobody moves in another player's game.
  navigation.rename({ screen: 'game', game: summary.game });
  return openGame(context, summary.game);
}

async function load(context: LoadContext, place: Place, player: string): Promise<PlayProps | undefined> {
  const { navigation, signal } = context;
  // An intro serves once: after a change of player and back, the address may stand for another play.
  const given = navigation.entry.play === undefined && place.intro?.summary.player === player ? place.intro : undefined;
  const intro = given ?? (await playAtAddress(context));
  if (signal.aborted) return undefined;
  const { summary, problem } = intro;
  const { address } = navigation;
  setCurrent(context, summary, address.screen === 'game');
  navigation.remember({ play: summary.id });
  if (problem) reportTo(context)(new ProblemError(problem));
  if (address.screen === 'game' && address.position !== undefined) {
    // Once it is saved, a reload must resume it and not set it up again.
    void whenSaved(context).then(() => signal.aborted || navigation.rename({ screen: 'game', game: address.game }));
  }
  const [opened, loaded, parts] = await Promise.all([
    openToPlay(context, intro),
    loadGameAndView(summary.game),
    loadParts(summary),
  ]);
  return { intro, loaded, parts, ...opened };
}

export function PlayScreen({ place }: { place: Place }): VNode {
  const { players, finishStarting } = useServices();
  const { value, failure, busy } = useLoad(load, place, players.active.id);
  const isPainted = useAfterPaint(!busy);
  useEffect(() => (isPainted ? finishStarting() : undefined), [isPainted, finishStarting]);
  if (value) return <PlayView {...value} busy={busy} isPainted={isPainted} />;
  if (!failure) return <main aria-busy="true" />;
  return (
    <Placeholder title={'game' in place.route ? nameOfGame(place.route.game) : t.game()} failure={failure} canReload />
  );
}
