import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../../core/contract/game';
import { countedPlays, type Finished } from '../../../core/results/counting';
import { type Progress, progressOf } from '../../../core/results/progress';
import { stars, stops } from '../../../locales/passport';
import { formatCount } from '../../../text/format';
import { Figures as FigureList } from '../../components/figures/Figures';
import * as t from '../../../locales/stats';
import { formatMode } from '../../../text/summaries';
import { lastGame } from '../../../app/plays/history';
import { Select } from '../../components/forms/Fields';
import { GameTabs } from '../../components/forms/GameTabs';
import { Page, Problem } from '../../components/Page';
import { PlayerPill } from '../../components/forms/PlayerPicker';
import { loadGame, nameOfGame } from '../../../app/games';
import { useLoad } from '../../hooks';
import { finishesIn } from '../../../app/progress/results';
import { type Services, useServices } from '../../services';
import { HeadToHead } from '../../components/figures/HeadToHead';
import { puzzlesIn } from '../../../core/results/training';
import { TrainingRecord } from '../play/sheets/TrainingRecord';
import { Leaderboard } from './Leaderboard';
import { MovesTable } from './MovesTable';
import { PersonalRecord } from './PersonalRecord';

interface Figures {
  readonly id: string;
  readonly game: Game;
  readonly plays: readonly Finished[];
  readonly puzzles: readonly Finished[];
  readonly progress: Progress;
}

/** One game's plays, which keeps the screen quick however many are stored. With none chosen, the last one played. */
async function loadFigures(services: Services, chosen: string | undefined, player: string): Promise<Figures> {
  const id = chosen ?? (await lastGame(services));
  const [game, finishes] = await Promise.all([loadGame(id), finishesIn(services, id)]);
  const own = finishes.filter((play) => play.player === player);
  return { id, game, plays: countedPlays(finishes), puzzles: puzzlesIn(own), progress: progressOf(own) };
}

function ByMode({ id, game, plays }: Figures): VNode {
  const player = useServices().players.active.id;
  const [chosen, choose] = useState((plays.findLast((play) => play.player === player) ?? plays[plays.length - 1]).mode);
  const modes = [...new Set(plays.map(({ mode }) => mode).reverse())];
  const inMode = plays.filter(({ mode }) => mode === chosen);
  return (
    <>
      <Select
        label={t.mode()}
        value={chosen}
        choose={choose}
        choices={modes.map((mode) => ({ value: mode, label: () => formatMode(game, mode) }))}
      />
      <PersonalRecord id={id} game={game} mode={chosen} plays={inMode.filter((play) => play.player === player)} />
      {inMode.length > 1 && <Leaderboard game={game} mode={chosen} plays={inMode} />}
    </>
  );
}

/** What the player has done in a game apart from free play. Nothing is listed at zero. */
function Deeds({ progress, puzzles }: Figures): VNode | null {
  const counts: [string, number][] = [
    [stops(), progress.stopsWon],
    [stars(), progress.total],
    [t.solved(), puzzles.filter(({ finish }) => finish.solved).length],
  ];
  const done = counts.filter(([, count]) => count > 0).map(([label, count]) => [label, formatCount(count)]);
  if (done.length === 0) return null;
  return (
    <div class="card totals">
      <FigureList figures={done} />
    </div>
  );
}

function Training({ puzzles }: Pick<Figures, 'puzzles'>): VNode | null {
  if (puzzles.length === 0) return null;
  return (
    <section class="card">
      <h2>{t.training()}</h2>
      <TrainingRecord puzzles={puzzles} />
    </section>
  );
}

export function StatsScreen(): VNode {
  const { players, navigation } = useServices();
  const player = players.active.id;
  const [chosen, setChosen] = useState(navigation.entry.game);
  const choose = (game: string | undefined): void => {
    navigation.remember({ game });
    setChosen(game);
  };
  const { value: figures, failure, busy } = useLoad(loadFigures, chosen, player);
  return (
    <Page title={t.title()} back={navigation.backTo({ screen: 'passport' })} corner={<PlayerPill />} busy={busy}>
      <GameTabs game={chosen ?? figures?.id} pick={choose} />
      <Problem cause={failure && t.failed({ cause: failure })} />
      {figures && <Deeds {...figures} />}
      {figures?.plays.length === 0 && <p class="empty">{t.empty({ game: nameOfGame(figures.id) })}</p>}
      {figures && figures.plays.length > 0 && <ByMode key={figures.id} {...figures} />}
      {figures && <Training puzzles={figures.puzzles} />}
      {figures && figures.plays.length > 0 && <MovesTable name={nameOfGame(figures.id)} plays={figures.plays} />}
      {figures && <HeadToHead player={player} hidesWhenEmpty />}
    </Page>
  );
}
