import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isOver, type MoveHistory } from '../../../core/engine/replay';
import { Timeline, turnsOf } from '../../../core/engine/timeline';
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

function Playback({ loaded, watched, rules, timeline, back }: Props & { rules: Rules; timeline: Timeline }): VNode {
  const services = useServices();
  const { stage, narration, show, isPlaying, speed, setPlaying, toggle, changeSpeed } = usePlayback(
    loaded,
    timeline.snapshot,
  );
  useLoad(noteIfAnothers, useState(watched)[0]);
  useEffect(() => {
    let cancel: (() => void) | undefined;
    const wait = (): void => {
      if (timeline.isAtEnd) return setPlaying(false);
      const gap = timeline.snapshot === timeline.turns[0] ? OPENING_WAIT_MS : timeline.nextAt - timeline.snapshot.time;
      cancel = services.clock.after(Math.min(LONGEST_WAIT_MS, gap) / speed, () => {
        const events = timeline.tick();
        show(timeline.snapshot, events);
        wait();
      });
    };
    if (isPlaying) wait();
    return () => cancel?.();
  }, [isPlaying, speed, services.clock, setPlaying, show, timeline]);
  const seek = (turn: number): void => {
    setPlaying(false);
    timeline.seek(turn);
    show(timeline.snapshot);
  };
  const step = (): void => {
    setPlaying(false);
    const events = timeline.step();
    show(timeline.snapshot, events);
  };
  const playOrPause = (): void => {
    if (timeline.isAtEnd) seek(0);
    toggle.act();
  };
  const [turn, last] = [timeline.turn, timeline.turns.length - 1];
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
          { label: t.next(), icon: ICONS.forward, disabled: timeline.isAtEnd, act: step },
          changeSpeed,
          {
            label: t.playOn(),
            icon: ICONS.player,
            disabled: isOver(rules, timeline.snapshot.state),
            act: () => void showPlay(services, takeOver(services, watched, timeline.historySoFar)),
          },
        ]}
      />
    </BoardScreen>
  );
}

async function loadTimeline(
  { clock, signal }: LoadContext,
  rules: Rules,
  history: MoveHistory,
  onProgress: (fraction: number) => void,
): Promise<Timeline> {
  return new Timeline(rules, history, await inSlices(clock, turnsOf(rules, history), { signal, onProgress }));
}

export function Replay(props: Props): VNode {
  const { loaded, watched, back } = props;
  const { rules } = gameAt(loaded.game, watched.edition) ?? loaded.game;
  const [history] = useState(props.history);
  const [progress, setProgress] = useState<number>();
  const { value: timeline, failure } = useLoad(loadTimeline, rules, history, setProgress);
  if (timeline) return <Playback {...props} rules={rules} timeline={timeline} />;
  return <Placeholder title={t.replayOf({ game: loaded.name })} back={back} failure={failure} progress={progress} />;
}
