import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { describeProblem, fetched, loadGameAndView, nameOfGame } from '../../../app/games';
import { openGame, openToPlay, setCurrent, whenSaved } from '../../../app/resume-play';
import { openDaily, type PlayIntro } from '../../../app/start-play';
import { formatDay, today } from '../../../core/calendar';
import { isStop } from '../../../core/records/kinds';
import * as t from '../../../locales/app';
import { Placeholder } from '../../components/Page';
import { type LoadContext, useLoad } from '../../hooks';
import type { Place } from '../../navigation/navigation';
import { useServices } from '../../services';
import { type PlayProps, PlayView } from './PlayView';

const loadJourneyScreens = (): Promise<typeof import('../journey')> => fetched(import('../journey'));

/** Finds or deals the play that the address stands for. */
async function playAtAddress(context: LoadContext): Promise<PlayIntro> {
  const { navigation, plays, players, clock } = context;
  const { address: route, entry } = navigation;
  if (route.screen === 'game') return openGame(context, route.game, route.position, entry.play);
  if (route.screen === 'puzzle' || route.screen === 'stop') {
    // The play on show stays, though midnight has passed or the stop is won.
    const shown = entry.play && (await plays.find(entry.play));
    if (shown && shown.ok && shown.value.summary.player === players.active.id) return { summary: shown.value.summary };
    if (route.screen === 'stop') return (await loadJourneyScreens()).openStop(context, route.game, route.number);
    return openDaily(context, route.game, route.date ?? formatDay(today(clock)));
  }
  const { summary } = await plays.open('id' in route ? route.id : '');
  if (summary.player === players.active.id) return { summary };
  // Nobody moves in another player's game.
  navigation.rename({ screen: 'game', game: summary.game });
  return openGame(context, summary.game);
}

async function load(context: LoadContext, place: Place, player: string): Promise<PlayProps | undefined> {
  const { navigation, alert, signal } = context;
  // An intro serves once: after a change of player and back, the address may stand for another play.
  const given = navigation.entry.play === undefined && place.intro?.summary.player === player ? place.intro : undefined;
  const intro = given ?? (await playAtAddress(context));
  if (signal.aborted) return undefined;
  const { summary, problem } = intro;
  const { address } = navigation;
  setCurrent(context, summary, address.screen === 'game');
  navigation.remember({ play: summary.id });
  if (problem) alert.value = describeProblem(problem);
  if (address.screen === 'game' && address.position !== undefined) {
    // Once it is saved, a reload must resume it and not set it up again.
    void whenSaved(context).then(() => signal.aborted || navigation.rename({ screen: 'game', game: address.game }));
  }
  const [opened, loaded, stop] = await Promise.all([
    openToPlay(context, summary.id),
    loadGameAndView(summary.game),
    isStop(summary) ? loadJourneyScreens().then(({ loadStop }) => loadStop(summary)) : undefined,
  ]);
  return { intro, loaded, stop, ...opened };
}

export function PlayScreen({ place }: { place: Place }): VNode {
  const { players, offline } = useServices();
  const { value, failure, busy } = useLoad(load, place, players.active.id);
  useEffect(() => (busy ? undefined : offline.start()), [busy, offline]);
  if (value) return <PlayView {...value} busy={busy} />;
  if (!failure) return <main aria-busy="true" />;
  return (
    <Placeholder title={'game' in place.route ? nameOfGame(place.route.game) : t.game()} failure={failure} canReload />
  );
}
