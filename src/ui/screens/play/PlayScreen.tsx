import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { loadGameAndView, nameOfGame } from '../../../app/games';
import { routeOf } from '../../../app/kinds';
import { openGame } from '../../../app/kinds/ordinary';
import { openAt, openToPlay, setCurrent, whenSaved } from '../../../app/plays/resume-play';
import { type PlayIntro } from '../../../app/plays/start-play';
import { ProblemError } from '../../../core/result';
import * as t from '../../../locales/app';
import { Placeholder } from '../../components/Page';
import { type LoadContext, useAfterPaint, useLoad } from '../../hooks';
import type { Place } from '../../navigation/navigation';
import { loadLater } from '../../parts';
import { reportTo, useServices } from '../../services';
import { type PlayProps, PlayView } from './PlayView';

/** Finds or deals the play that the address stands for. Undefined where another screen shows instead. */
async function playAtAddress(context: LoadContext): Promise<PlayIntro | undefined> {
  const { navigation, plays, players } = context;
  const { address, entry } = navigation;
  if (address.screen === 'ride') {
    const step = await (await loadLater()).openRide(context, address, entry.play);
    if (!('arrived' in step)) return step;
    if (!context.signal.aborted) navigation.up(step.arrived);
    return undefined;
  }
  const intro = await openAt(context, address, entry.play);
  if (intro) return intro;
  const saved = await plays.open('id' in address ? address.id : '');
  const { summary } = saved;
  if (saved.kind.isForTwo) {
    navigation.replace(routeOf(summary));
    return undefined;
  }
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
  if (!intro || signal.aborted) return undefined;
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

/** A stop that is made on the spot can take this long. */
const PATIENCE_MS = 700;

function useIsLate(isWaiting: boolean): boolean {
  const { clock } = useServices();
  const [isLate, setLate] = useState(false);
  useEffect(() => (isWaiting ? clock.after(PATIENCE_MS, () => setLate(true)) : undefined), [clock, isWaiting]);
  return isLate;
}

export function PlayScreen({ place }: { place: Place }): VNode {
  const { players, finishStarting } = useServices();
  const { value, failure, busy } = useLoad(load, place, players.active.id);
  const isPainted = useAfterPaint(!busy);
  useEffect(() => (isPainted ? finishStarting() : undefined), [isPainted, finishStarting]);
  const isLate = useIsLate(!value);
  if (value) return <PlayView key={value.loaded.id} {...value} busy={busy} isPainted={isPainted} />;
  if (!failure && !isLate) return <main aria-busy="true" />;
  const title = 'game' in place.route ? nameOfGame(place.route.game) : t.game();
  return <Placeholder title={title} failure={failure} progress="unknown" canReload />;
}
