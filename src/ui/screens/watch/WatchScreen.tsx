import type { VNode } from 'preact';
import { type LoadedGame, loadGameAndView } from '../../../app/games';
import { noteWatched, type Watched } from '../../../app/plays/watch';
import { historyOf } from '../../../core/engine/play';
import type { MoveHistory } from '../../../core/engine/replay';
import { finishHistory } from '../../../core/records/finish-history';
import type { SavedPlay } from '../../../core/records/saved-play';
import { fail } from '../../../core/result';
import * as t from '../../../locales/watch';
import { Placeholder } from '../../components/Page';
import { type LoadContext, useLoad } from '../../hooks';
import { useServices } from '../../services';
import { RoundReplay } from '../two/RoundReplay';
import { Replay } from './Replay';
import { Review } from './Review';
import { Watch } from './Watch';

type Screen = 'replay' | 'review' | 'watch';

async function load(
  context: LoadContext,
  screen: Screen,
  id: string,
): Promise<{ saved: SavedPlay; loaded: LoadedGame; watched: Watched }> {
  const saved = await context.plays.open(id);
  const loaded = await loadGameAndView(saved.summary.game);
  const watched = { ...saved.summary, setup: saved.play.setup };
  if (saved.kind.isForTwo) return { saved, loaded, watched };
  if (screen === 'review' && !loaded.game.coaching.includes('review')) fail('noReview', { game: loaded.name });
  const isReviewable =
    saved.summary.outcome !== 'playing' || saved.game.flow.reviewsMidway?.(saved.play.snapshot.state);
  if (screen === 'review' && !isReviewable) fail('unfinishedReview');
  // A stop offers its review as the way to learn it, so that costs no star.
  const isHelp = screen === 'watch' || (screen === 'review' && !saved.kind.isExercise);
  if (isHelp) await noteWatched(context, watched);
  return { saved, loaded, watched };
}

function movesToReplay({ game, play, summary: { finish } }: SavedPlay, ofFinish = false): MoveHistory {
  return (ofFinish && finish && finishHistory(game, play, finish)) || historyOf(play);
}

/** The three ways to look at a stored play without moving in it. */
export function WatchScreen({ screen, id, ofFinish }: { screen: Screen; id: string; ofFinish?: boolean }): VNode {
  const { navigation } = useServices();
  const { value, failure } = useLoad(load, screen, id);
  if (!value) return <Placeholder title={t.title({ screen })} failure={failure} />;
  const back = (): void => navigation.back({ screen: 'history' });
  if (value.saved.kind.isForTwo) return <RoundReplay {...value} back={back} />;
  if (screen === 'replay') return <Replay {...value} history={movesToReplay(value.saved, ofFinish)} back={back} />;
  return screen === 'review' ? <Review {...value} back={back} /> : <Watch {...value} back={back} />;
}
