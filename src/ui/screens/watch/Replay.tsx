import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isOver, type MoveHistory } from '../../../core/engine/replay';
import { Recording, turnsOf } from '../../../core/engine/recording';
import type { Rules } from '../../../core/contract/rules';
import { inSlices } from '../../../app/slices';
import { Placeholder } from '../../components/Page';
import { ActionList } from '../../components/Action';
import { Header } from '../../components/Header';
import { ICONS } from '../../components/icons';
import { BoardScreen, StatusLine } from '../../components/stage/BoardScreen';
import type { LoadedGame } from '../../../app/games';
import { type Watched, noteWatched, takeOver } from '../../../app/plays/watch';
import { gameAt } from '../../../core/records/restore';
import * as t from '../../../locales/watch';
import { type LoadContext, useLoad } from '../../hooks';
import { showPlay } from '../../navigation/show-play';
import { reportTo, useServices } from '../../services';
import './watch.css';
import { usePlayback } from './use-playback';

/** Nobody wants to watch someone think. */
const LONGEST_WAIT_MS = 900;
/** A first move is made at time 0, but the deal deserves a look. */
const OPENING_WAIT_MS = 600;

interface Props {
  readonly loaded: LoadedGame;
  readonly watched: Watched;
  readonly history: MoveHistory;
  readonly back: () => void;
}

/** A player's own moves tell them nothing new. */
async function noteIfAnothers(context: LoadContext, watched: Watched): Promise<void> {
  if (watched.player !== context.players.active.id) await noteWatched(context, watched).catch(reportTo(context));
}

function Playback({ loaded, watched, rules, recording, back }: Props & { rules: Rules; recording: Recording }): VNode {
  const services = useServices();
  const { stage, narration, show, isPlaying, speed, setPlaying, toggle, changeSpeed } = usePlayback(
    loaded,
    recording.snapshot,
  );
  useLoad(noteIfAnothers, useState(watched)[0]);
  useEffect(() => {
    let cancel: (() => void) | undefined;
    const wait = (): void => {
      if (recording.isAtEnd) return setPlaying(false);
      const gap =
        recording.snapshot === recording.turns[0] ? OPENING_WAIT_MS : recording.nextAt - recording.snapshot.time;
      cancel = services.clock.after(Math.min(LONGEST_WAIT_MS, gap) / speed, () => {
        const events = recording.tick();
        show(recording.snapshot, events);
        wait();
      });
    };
    if (isPlaying) wait();
    return () => cancel?.();
  }, [isPlaying, speed, services.clock, setPlaying, show, recording]);
  const seek = (turn: number): void => {
    setPlaying(false);
    recording.seek(turn);
    show(recording.snapshot);
  };
  const step = (): void => {
    setPlaying(false);
    const events = recording.step();
    show(recording.snapshot, events);
  };
  const playOrPause = (): void => {
    if (recording.isAtEnd) seek(0);
    toggle.act();
  };
  const [turn, last] = [recording.turn, recording.turns.length - 1];
  return (
    <BoardScreen {...stage} header={<Header title={t.replayOf({ game: loaded.name })} back={back} />}>
      <StatusLine narration={narration} />
      <label class="panel scrub">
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
          changeSpeed,
          {
            label: t.playOn(),
            icon: ICONS.player,
            disabled: isOver(rules, recording.snapshot.state),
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
  const { rules } = gameAt(loaded.game, watched.edition) ?? loaded.game;
  const [history] = useState(props.history);
  const [progress, setProgress] = useState<number>();
  const { value: recording, failure } = useLoad(loadRecording, rules, history, setProgress);
  if (recording) return <Playback {...props} rules={rules} recording={recording} />;
  return <Placeholder title={t.replayOf({ game: loaded.name })} back={back} failure={failure} progress={progress} />;
}
