import type { VNode } from 'preact';
import { nameOfGame, TRAINED_GAMES } from '../../../../app/games';
import { puzzlesOf } from '../../../../app/progress/training';
import { training } from '../../../../locales/kinds';
import * as t from '../../../../locales/training';
import { ActionList } from '../../../components/Action';
import { Sheet } from '../../../components/Sheet';
import { useLoad } from '../../../hooks';
import type { PlayContext } from '../context';
import { TrainingRecord } from './TrainingRecord';
import { Ways } from './Ways';

export function TrainingSheet(context: PlayContext): VNode {
  const { navigation } = context.services;
  const { summary } = context.saved;
  const { value: puzzles } = useLoad(puzzlesOf, summary.game, summary.player);
  const games = TRAINED_GAMES.map((game) => ({
    label: nameOfGame(game),
    pressed: game === summary.game,
    act: () => (game === summary.game ? void navigation.closeSheet() : navigation.replace({ screen: 'train', game })),
  }));
  return (
    <Sheet title={training()}>
      <Ways {...context} />
      <ActionList class="tags" actions={games} />
      {puzzles && <TrainingRecord puzzles={puzzles} />}
      <p class="dim">{t.about()}</p>
    </Sheet>
  );
}
