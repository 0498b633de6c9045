import { loadAllGames, nameOfGame } from '../../../app/games';
import { APP_SCOPE, scoped } from '../../../app/preferences';
import * as t from '../../../locales/journey';
import type { Action } from '../../components/Action';
import { useLoad } from '../../hooks';
import { useServices } from '../../services';

/** The games that can be played on a picture of the player's, and the setting that does it. */
async function load(): Promise<{ game: string; key: string; value: string }[]> {
  return Object.entries(await loadAllGames()).flatMap(([game, { menu }]) =>
    menu.options.flatMap(({ key, choices }) =>
      choices.filter(({ scenery }) => scenery === 'poster').map(({ value }) => ({ game, key, value })),
    ),
  );
}

/** A button for each game in which the poster or postcard with this id can be played. */
export function usePictureGames(id: string): Action[] {
  const { players, navigation } = useServices();
  const { value: uses = [] } = useLoad(load);
  return uses.map(({ game, key, value }) => ({
    label: t.playPoster({ game: nameOfGame(game) }),
    act: () => {
      players.setSettings({ ...scoped(APP_SCOPE, { poster: id }), ...scoped(game, { [key]: value }) });
      navigation.go({ screen: 'game', game });
    },
  }));
}
