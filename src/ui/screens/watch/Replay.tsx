import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { isOver, type MoveHistory } from '../../../core/engine/replay';
import { Timeline } from '../../../core/engine/timeline';
import { ActionList } from '../../components/Action';
import { Header } from '../../components/Header';
import { ICONS } from '../../components/Icon';
import { Stage, StatusLine } from '../../components/stage/Stage';
import type { LoadedGame } from '../../../app/games';
import { useServices } from '../../services';
import './watch.css';
import { practise, useTransport } from './transport';
import { useProjector } from '../../../app/live/read-only-board';

/** Nobody wants to watch someone think. */
const LONGEST_WAIT_MS = 900;
/** A first move is made at time 0, but the deal deserves a look. */
const OPENING_WAIT_MS = 600;

export function Replay({
  kit,
  line,
  mode,
  back,
}: {
  kit: LoadedGame;
  line: MoveHistory;
  mode: string;
  back: () => void;
}): VNode {
  const services = useServices();
  const timeline = useMemo(() => new Timeline(kit.game.rules, line), []);
  const { host, readouts, narration, show } = useProjector(kit, timeline.snapshot);
  const { isPlaying, speed, setPlaying, toggle, changeSpeed } = useTransport(true);
  useEffect(() => {
    let cancel: (() => void) | undefined;
    const wait = (): void => {
      if (timeline.isAtEnd) return setPlaying(false);
      const gap = timeline.snapshot === timeline.stops[0] ? OPENING_WAIT_MS : timeline.nextAt - timeline.snapshot.time;
      cancel = services.clock.after(Math.min(LONGEST_WAIT_MS, gap) / speed, () => {
        const events = timeline.tick();
        show(timeline.snapshot, events);
        wait();
      });
    };
    if (isPlaying) wait();
    return () => cancel?.();
  }, [isPlaying, speed]);
  const seek = (stop: number): void => {
    setPlaying(false);
    timeline.seek(stop);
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
  const [stop, last] = [timeline.stop, timeline.stops.length - 1];
  return (
    <Stage host={host} readouts={readouts} header={<Header title={`${kit.name} replay`} back={back} />}>
      <StatusLine narration={narration} />
      <label class="panel scrub">
        <span>
          {stop} of {last}
        </span>
        <input
          type="range"
          aria-label="Turn"
          min={0}
          max={last}
          value={stop}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      </label>
      <ActionList
        class="keys bar"
        look="key"
        actions={[
          { label: 'Previous', icon: ICONS.back, disabled: stop === 0, act: () => seek(stop - 1) },
          { ...toggle, act: playOrPause },
          { label: 'Next', icon: ICONS.forward, disabled: timeline.isAtEnd, act: step },
          changeSpeed,
          {
            label: 'Play on',
            icon: ICONS.player,
            disabled: isOver(kit.game.rules, timeline.snapshot.state),
            act: () => practise(services, kit.id, mode, timeline.lineSoFar),
          },
        ]}
      />
    </Stage>
  );
}
