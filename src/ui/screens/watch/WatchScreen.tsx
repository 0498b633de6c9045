import type { VNode } from 'preact';
import { Placeholder } from '../../components/Page';
import { openStored } from '../../../app/plays/start';
import { loadGameAndView } from '../../../app/games';
import { useLoad } from '../../hooks';
import { useServices } from '../../services';
import { Replay } from './Replay';
import { Review } from './Review';
import { Watch } from './Watch';

const TITLES = { replay: 'Replay', review: 'Review', watch: 'The coach plays' };

/** The three ways to look at a stored play without changing it. */
export function WatchScreen({ screen, id }: { screen: keyof typeof TITLES; id: string }): VNode {
  const services = useServices();
  const { value, failure } = useLoad(async () => {
    const open = await openStored(services, id);
    const kit = await loadGameAndView(open.summary.game);
    if (screen === 'review' && !kit.game.coaching.includes('review')) throw new Error(`${kit.name} has no review.`);
    if (screen === 'review' && open.summary.outcome === 'playing') throw new Error('Finish this game to review it.');
    return { open, kit };
  }, [id]);
  if (!value) return <Placeholder title={TITLES[screen]} failure={failure} />;
  const { open, kit } = value;
  const back = (): void => services.navigation.back({ screen: 'history' });
  if (screen === 'replay') return <Replay kit={kit} line={open.play.line} mode={open.summary.mode} back={back} />;
  return screen === 'review' ? <Review {...value} back={back} /> : <Watch {...value} back={back} />;
}
