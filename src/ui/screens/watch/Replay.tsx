import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LoadedGame } from '../../../app/games';
import { replayFrom } from '../../../app/live/playback';
import { noteWatched, takeOver, type Watched } from '../../../app/plays/watch';
import { inSlices } from '../../../app/slices';
import type { Game, Readout } from '../../../core/contract/game';
import type { Rules } from '../../../core/contract/rules';
import { Recording, turnsOf } from '../../../core/engine/recording';
import { isOver, type MoveHistory } from '../../../core/engine/replay';
import { gameAt } from '../../../core/records/restore';
import * as t from '../../../locales/watch';
import { type Action, ActionList, Button } from '../../components/Action';
import { Header } from '../../components/Header';
import { ICONS } from '../../components/icons';
import { Placeholder } from '../../components/Page';
import { BoardScreen, StatusLine } from '../../components/stage/BoardScreen';
import { type LoadContext, useLoad } from '../../hooks';
import { showPlay } from '../../navigation/show-play';
import { reportTo, useServices } from '../../services';
import './watch.css';
import { usePlayback } from './use-playback';

interface Props {
  readonly loaded: LoadedGame;
  /** Not given for one board of a round, which nobody can play on from. */
  readonly watched?: Watched;
  /** In place of the game's own, after that many moves. */
  readonly readoutsAt?: (cursor: number) => Readout[];
  /** Takes the place of Play on. */
  readonly extra?: Action | false;
  readonly history: MoveHistory;
  readonly back: () => void;
}

/** A player's own moves tell them nothing new. */
async function noteIfAnothers(context: LoadContext, watched: Watched | undefined): Promise<void> {
  if (watched && watched.player !== context.players.active.id)
    await noteWatched(context, watched).catch(reportTo(context));
}

function Viewer({
  loaded,
  watched,
  readoutsAt,
  extra,
  game,
  recording,
  back,
}: Props & { game: Game; recording: Recording }): VNode {
  const services = useServices();
  const { playback, screen, narration, toggle, changeSpeed } = usePlayback(
    loaded,
    game,
    () => recording.data,
    (playing) => replayFrom(recording, playing),
  );
  useLoad(noteIfAnothers, useState(watched)[0]);

  const seek = (turn: number): void => {
    playback.stop();
    recording.seek(turn);
    playback.show(recording.data);
  };
  const step = (): void => {
    playback.stop();
    const events = recording.step();
    playback.show(recording.data, events);
  };
  const playOrPause = (): void => {
    if (recording.isAtEnd) seek(0);
    toggle.act();
  };
  const header = (
    <Header title={t.replayOf({ game: loaded.name })} back={back}>
      <Button look="pill speed" label={changeSpeed.label} act={changeSpeed.act} />
    </Header>
  );
  const turn = recording.turn;
  const last = recording.turns.length - 1;
  return (
    <BoardScreen {...screen} readouts={readoutsAt?.(recording.snapshot.cursor) ?? screen.readouts} header={header}>
      <StatusLine narration={narration} />
      <label class="scrub">
        <span>{t.turnOf({ turn, last })}</span>
        <input
          type="range"
          aria-label={t.turn()}
          min={0}
          max={last}
          value={turn}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      </label>
      <ActionList
        class="keys bar"
        look="key"
        actions={[
          { label: t.previous(), icon: ICONS.back, disabled: turn === 0, act: () => seek(turn - 1) },
          { ...toggle, act: playOrPause },
          { label: t.next(), icon: ICONS.forward, disabled: recording.isAtEnd, act: step },
          extra,
          watched && {
            label: t.playOn(),
            icon: ICONS.player,
            disabled: isOver(game.rules, recording.snapshot.state),
            act: () => void showPlay(services, takeOver(services, watched, recording.historySoFar)),
          },
        ]}
      />
    </BoardScreen>
  );
}

async function loadRecording(
  { clock, signal }: LoadContext,
  rules: Rules,
  history: MoveHistory,
  onProgress: (fraction: number) => void,
): Promise<Recording> {
  return new Recording(rules, history, await inSlices(clock, turnsOf(rules, history), { signal, onProgress }));
}

export function Replay(props: Props): VNode {
  const { loaded, watched, back } = props;
  const game = (watched && gameAt(loaded.game, watched.edition)) ?? loaded.game;
  const [history] = useState(props.history);
  const [progress, setProgress] = useState<number>();
  const { value: recording, failure } = useLoad(loadRecording, game.rules, history, setProgress);
  if (recording) return <Viewer {...props} game={game} recording={recording} />;
  return <Placeholder title={t.replayOf({ game: loaded.name })} back={back} failure={failure} progress={progress} />;
}
