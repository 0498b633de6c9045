import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { loadGameAndView, nameOfGame } from '../../../app/games';
import { openGame } from '../../../app/kinds/ordinary';
import { openAt, openToPlay, setCurrent, whenSaved } from '../../../app/plays/resume-play';
import { type PlayIntro } from '../../../app/plays/start-play';
import { ProblemError } from '../../../core/result';
import * as t from '../../../locales/app';
import { Placeholder } from '../../components/Page';
import { type LoadContext, useAfterPaint, useLoad } from '../../hooks';
import type { Place } from '../../navigation/navigation';
import { reportTo, useServices } from '../../services';
import { type PlayProps, PlayView } from './PlayView';

/** Finds or deals the play that the address stands for. */
async function playAtAddress(context: LoadContext): Promise<PlayIntro> {
  const { navigation, plays, players } = context;
  const { address, entry } = navigation;
  const intro = await openAt(context, address, entry.play);
  if (intro) return intro;
  const saved = await plays.open('id' in address ? address.id : '');
  const { summary } = saved;
  if (summary.player === players.active.id) return { summary, saved };
  // Nobody moves in another player's game.
  navigation.rename({ screen: 'game', game: summary.game });
  return openGame(context, summary.game);
}

async function load(context: LoadContext, place: Place, player: string): Promise<PlayProps | undefined> {
  const { navigation, signal } = context;
  // The intro is used only on arrival. After a change of player and back, the address may stand for another play.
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
  const [live, loaded] = await Promise.all([
    openToPlay(context, intro, reportTo(context)),
    loadGameAndView(summary.game),
  ]);
  return { intro, loaded, live };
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
