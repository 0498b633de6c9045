import type { VNode } from 'preact';
import { loadAllGames, nameOfGame } from '../../../app/games';
import { APP_SCOPE, scoped } from '../../../app/preferences';
import * as t from '../../../locales/journey';
import { Button } from '../../components/Action';
import { Sheet } from '../../components/Sheet';
import { useLoad } from '../../hooks';
import { posterAddress } from '../../posters';
import { useServices } from '../../services';

/** The games that can be played on a poster, and the setting that does it. */
async function loadUses(_: unknown, region: string): Promise<{ game: string; key: string; value: string }[]> {
  return Object.entries(await loadAllGames()).flatMap(([game, { menu }]) =>
    menu.options.flatMap(({ key, choices }) =>
      choices.filter(({ poster }) => poster === region).map(({ value }) => ({ game, key, value })),
    ),
  );
}

export function PosterSheet({ region }: { region: string }): VNode {
  const { players, navigation } = useServices();
  const { value: uses = [] } = useLoad(loadUses, region);
  const showAtHome = (): void => {
    players.setSettings(scoped(APP_SCOPE, { view: region }));
    navigation.up({ screen: 'home' });
  };
  return (
    <Sheet title={t.region({ region })}>
      <img class="poster-large" src={posterAddress(region)} alt={t.poster()} />
      <Button label={t.showAtHome()} act={showAtHome} />
      {uses.map(({ game, key, value }) => {
        const play = (): void => {
          players.setSettings(scoped(game, { [key]: value }));
          navigation.go({ screen: 'game', game });
        };
        return <Button key={game} label={t.playPoster({ game: nameOfGame(game) })} primary act={play} />;
      })}
    </Sheet>
  );
}
