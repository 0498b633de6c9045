import type { VNode } from 'preact';
import { TRAINED_GAMES } from '../../../../app/games';
import { overviewOfGame } from '../../../../app/progress/overview';
import { stars } from '../../../../locales/home';
import { training } from '../../../../locales/kinds';
import * as t from '../../../../locales/sheets';
import { ActionList } from '../../../components/Action';
import { ICONS } from '../../../components/icons';
import { useLoad } from '../../../hooks';
import { useToday } from '../../../use-today';
import type { PlayContext } from '../context';

/** The other ways to play this game: its map, free play and training. */
export function Ways({ services: { navigation }, saved, kind }: PlayContext): VNode {
  const { game, player } = saved.summary;
  const { value: overview } = useLoad(overviewOfGame, game, player);
  const { today } = useToday();
  const due = overview?.dueDays.filter((day) => day <= today).length ?? 0;
  const ways = [
    {
      label: t.map(),
      aside: stars({ stars: overview?.progress.total ?? 0 }),
      icon: ICONS.flag,
      act: () => navigation.up({ screen: 'journey', game }),
    },
    !kind.isCurrent && {
      label: t.freePlay(),
      icon: ICONS.play,
      act: () => navigation.replace({ screen: 'game', game }),
    },
    TRAINED_GAMES.includes(game) &&
      !kind.isJudged && {
        label: training(),
        aside: t.due({ count: due }),
        icon: ICONS.review,
        act: () => navigation.replace({ screen: 'train', game }),
      },
  ];
  return <ActionList class="ways" actions={ways} />;
}
