import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { GAME_IDS, nameOfGame } from '../../../app/games';
import { APP_SCOPE, scoped } from '../../../app/preferences';
import type { Poster } from '../../../app/progress/posters';
import * as t from '../../../locales/journey';
import { paintOfLine } from '../../../scenery/lines';
import { formatNotes } from '../../../text/format';
import { type Action, ActionList } from '../../components/Action';
import { Sheet } from '../../components/Sheet';
import { posterAddress } from '../../scenery/pictures';
import { useServices } from '../../services';
import { nameOfPoster } from './PosterButton';
import { usePictureGames } from './use-picture-games';
import './posters.css';

function useUses({ id }: Poster): Action[] {
  const { players, navigation } = useServices();
  const plays = usePictureGames(id);
  const isAtHome = players.active.settings['app.view'] === id;
  const toggleAtHome = (): void => {
    players.setSettings(scoped(APP_SCOPE, { view: isAtHome ? '' : id }));
    navigation.up({ screen: 'home' });
  };
  return [{ label: isAtHome ? t.takeDown() : t.showAtHome(), act: toggleAtHome }, ...plays];
}

/** A poster, full screen. At an arrival it is unveiled, and the one thing to do is go `onward`. */
export function PosterSheet({ poster, onward }: { poster: Poster; onward?: Action }): VNode {
  const { region, station } = poster;
  const address = useMemo(() => posterAddress(poster), [poster]);
  const uses = useUses(poster);
  return (
    <Sheet title={onward ? t.newPoster() : t.poster()} isWhole>
      <div class="poster-wall">
        <figure class={onward ? 'unveiled' : undefined} style={{ '--line-paint': paintOfLine(station?.line ?? 0) }}>
          <img src={address} alt="" />
          <figcaption>
            <strong>{nameOfPoster(poster)}</strong>{' '}
            {station && formatNotes(t.region({ region }), nameOfGame(GAME_IDS[station.line]))}
          </figcaption>
        </figure>
      </div>
      <ActionList class="poster-actions" actions={onward ? [{ ...onward, primary: true }] : uses} />
    </Sheet>
  );
}
