import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { GAME_IDS, loadAllGames, nameOfGame } from '../../../app/games';
import { APP_SCOPE, scoped } from '../../../app/preferences';
import type { Poster } from '../../../app/progress/posters';
import * as t from '../../../locales/journey';
import { paintOfLine } from '../../../scenery/lines';
import { formatNotes } from '../../../text/format';
import { type Action, ActionList } from '../../components/Action';
import { Sheet } from '../../components/Sheet';
import { useLoad } from '../../hooks';
import { posterAddress } from '../../scenery/pictures';
import { useServices } from '../../services';
import { nameOfPoster } from './PosterButton';
import './posters.css';

/** The games that can be played on a poster, and the setting that does it. */
async function loadUses(): Promise<{ game: string; key: string; value: string }[]> {
  return Object.entries(await loadAllGames()).flatMap(([game, { menu }]) =>
    menu.options.flatMap(({ key, choices }) =>
      choices.filter(({ scenery }) => scenery === 'poster').map(({ value }) => ({ game, key, value })),
    ),
  );
}

function useUses({ id }: Poster): Action[] {
  const { players, navigation } = useServices();
  const { value: uses = [] } = useLoad(loadUses);
  const isAtHome = players.active.settings['app.view'] === id;
  const toggleAtHome = (): void => {
    players.setSettings(scoped(APP_SCOPE, { view: isAtHome ? '' : id }));
    navigation.up({ screen: 'home' });
  };
  const plays = uses.map(({ game, key, value }) => ({
    label: t.playPoster({ game: nameOfGame(game) }),
    act: () => {
      players.setSettings({ ...scoped(APP_SCOPE, { poster: id }), ...scoped(game, { [key]: value }) });
      navigation.go({ screen: 'game', game });
    },
  }));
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
