import { askCoach } from '../../../app/live/ask-coach';
import { describeError } from '../../../app/games';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { SavedPlay } from '../../../core/records/saved-play';
import { Play } from '../../../core/engine/play';
import { begin, isOver } from '../../../core/engine/replay';
import { unwrap } from '../../../core/result';
import { stayAwake } from '../../../platform/device/wake-lock';
import { ActionList } from '../../components/Action';
import { Header } from '../../components/Header';
import { ICONS } from '../../components/Icon';
import { HINT_MS } from '../../../app/live/coach-client';
import { Stage, StatusLine } from '../../components/stage/Stage';
import type { LoadedGame } from '../../../app/games';
import { useServices } from '../../services';
import { autoplay } from '../../../app/live/autoplay';
import { practise, useTransport } from './transport';
import { useProjector } from '../../../app/live/read-only-board';

/** A copy to play on from where the player is, or from the deal if they have finished. */
function copyOf({ game, play }: SavedPlay): Play {
  if (!isOver(game.rules, play.snapshot.state)) return new Play(game.rules, play.line, play.snapshot);
  return new Play(game.rules, { setup: play.setup, log: [] }, unwrap(begin(game.rules, play.setup)));
}

export function Watch({ kit, open, back }: { kit: LoadedGame; open: SavedPlay; back: () => void }): VNode {
  const services = useServices();
  const { worker, clock, library, alert } = services;
  const play = useMemo(() => copyOf(open), []);
  const { host, readouts, narration, show } = useProjector(kit, play.snapshot);
  const { isPlaying, speed, setPlaying, toggle, changeSpeed } = useTransport(true);
  const [reason, setReason] = useState('Thinking…');
  const pace = useRef(speed);
  pace.current = speed;
  useEffect(() => {
    // Seeing the coach play this deal is help, if the player goes back to it.
    if (open.summary.finish) return;
    open.count('hints');
    library.save(open);
  }, []);
  useEffect(() => {
    if (!isPlaying) return undefined;
    const running = new AbortController();
    const { signal } = running;
    signal.addEventListener('abort', stayAwake());
    autoplay(kit.game, play, {
      ask: (state) => askCoach(worker, kit.id, 'hint', [state, HINT_MS / (2 * pace.current)], { signal }),
      wait: (ms) => new Promise((done) => clock.after(ms / pace.current, () => signal.aborted || done())),
      show(events, hint) {
        show(play.snapshot, events, hint);
        if (hint) setReason(hint.text);
      },
    })
      .catch((error: unknown) => alert.set(describeError(error)))
      .finally(() => setPlaying(false));
    return () => running.abort();
  }, [isPlaying]);
  const hasEnded = isOver(kit.game.rules, play.snapshot.state);
  return (
    <Stage host={host} readouts={readouts} header={<Header title="The coach plays" back={back} />}>
      <StatusLine narration={hasEnded ? narration : undefined} standing={reason} />
      <ActionList
        class="keys bar"
        look="key"
        actions={[
          changeSpeed,
          { ...toggle, disabled: hasEnded },
          {
            label: 'Take over',
            icon: ICONS.player,
            disabled: hasEnded,
            act: () => practise(services, kit.id, open.summary.mode, play.line),
          },
        ]}
      />
    </Stage>
  );
}
