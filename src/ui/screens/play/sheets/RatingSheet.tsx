import type { VNode } from 'preact';
import { nameOfGame, TRAINED_GAMES } from '../../../../app/games';
import { puzzlesOf } from '../../../../app/progress/training';
import { ratingsOf } from '../../../../core/results/training';
import { training } from '../../../../locales/kinds';
import * as t from '../../../../locales/training';
import { ActionList } from '../../../components/Action';
import { Sheet } from '../../../components/Sheet';
import { useLoad } from '../../../hooks';
import type { PlayContext } from '../context';
import { RatingChart } from './RatingChart';

export function RatingSheet({ services: { navigation }, saved: { summary } }: PlayContext): VNode {
  const { value: puzzles } = useLoad(puzzlesOf, summary.game, summary.player);
  const games = TRAINED_GAMES.map((game) => ({
    label: nameOfGame(game),
    pressed: game === summary.game,
    act: () => (game === summary.game ? void navigation.closeSheet() : navigation.replace({ screen: 'train', game })),
  }));
  return (
    <Sheet title={training()}>
      <ActionList class="tags" actions={games} />
      {puzzles && <RatingChart ratings={ratingsOf(puzzles)} />}
      <p class="dim">{t.about()}</p>
    </Sheet>
  );
}
