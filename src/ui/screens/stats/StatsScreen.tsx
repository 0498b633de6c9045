import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../../core/contract/game';
import { type Finished, modeTitle } from '../../../core/results/ranking';
import { readSummaries } from '../../../platform/storage/play-store';
import { Select } from '../../components/forms/Fields';
import { GameTabs } from '../../components/forms/GameTabs';
import { Page, Problem } from '../../components/Page';
import { PlayerPill } from '../../components/forms/PlayerPill';
import { GAME_IDS, loadGame, nameOfGame } from '../../../app/games';
import { useLoad, usePlayer } from '../../hooks';
import { resultsIn } from '../../../app/results';
import { type Services, useServices } from '../../services';
import { HeadToHead } from '../../components/figures/HeadToHead';
import { Leaderboard } from './Leaderboard';
import { MovesTable } from './MovesTable';
import { PersonalRecord } from './PersonalRecord';

interface Figures {
  readonly id: string;
  readonly game: Game;
  readonly plays: readonly Finished[];
}

/** One game's plays, which keeps the screen quick however many are stored. With none chosen, the last one played. */
async function loadFigures(services: Services, chosen: string | undefined): Promise<Figures> {
  const { database, saver, roster } = services;
  await saver.flush();
  const lasts = [roster.active, ...roster.present].flatMap(({ last }) => (last && !chosen ? [last] : []));
  const recent = await readSummaries(database, lasts);
  const id = chosen ?? recent.find(({ game }) => GAME_IDS.includes(game))?.game ?? GAME_IDS[0];
  const [game, plays] = await Promise.all([loadGame(id), resultsIn(services, id)]);
  return { id, game, plays };
}

function ByMode({ game, plays }: Figures): VNode {
  const player = usePlayer().id;
  const [chosen, choose] = useState((plays.findLast((play) => play.player === player) ?? plays[plays.length - 1]).mode);
  const modes = [...new Set(plays.map(({ mode }) => mode).reverse())];
  const inMode = plays.filter(({ mode }) => mode === chosen);
  return (
    <>
      <Select
        label="Mode"
        value={chosen}
        choose={choose}
        choices={modes.map((mode) => ({ value: mode, label: modeTitle(game, mode) }))}
      />
      <PersonalRecord game={game} mode={chosen} plays={inMode.filter((play) => play.player === player)} />
      <Leaderboard game={game} mode={chosen} plays={inMode} />
    </>
  );
}

export function StatsScreen(): VNode {
  const services = useServices();
  const player = usePlayer().id;
  const [chosen, choose] = useState<string>();
  const { value: figures, failure, busy } = useLoad(() => loadFigures(services, chosen), [chosen]);
  return (
    <Page title="Statistics" corner={<PlayerPill />} busy={busy}>
      <GameTabs game={chosen ?? figures?.id} pick={choose} />
      <Problem cause={failure && `The statistics could not be read: ${failure}`} />
      {figures && <MovesTable name={nameOfGame(figures.id)} plays={figures.plays} />}
      {figures?.plays.length === 0 && (
        <p class="empty">
          Finish a game of {nameOfGame(figures.id)}, and your record, its chart and the leaderboard appear here.
        </p>
      )}
      {figures && figures.plays.length > 0 && <ByMode key={figures.id} {...figures} />}
      {figures && <HeadToHead player={player} />}
    </Page>
  );
}
