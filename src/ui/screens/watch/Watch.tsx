import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { autoplay } from '../../../app/live/autoplay';
import { CoachClient, HINT_MS } from '../../../app/live/coach-client';
import type { LoadedGame } from '../../../app/games';
import { takeOver, type Watched } from '../../../app/plays/watch';
import { Play, startPlay } from '../../../core/engine/play';
import { isOver } from '../../../core/engine/replay';
import type { SavedPlay } from '../../../core/records/saved-play';
import { thinking } from '../../../locales/app';
import * as t from '../../../locales/watch';
import { stayAwake } from '../../../platform/device/wake-lock';
import { ActionList } from '../../components/Action';
import { Header } from '../../components/Header';
import { ICONS } from '../../components/icons';
import { BoardScreen, StatusLine } from '../../components/stage/BoardScreen';
import { showPlay } from '../../navigation/show-play';
import { reportTo, useServices } from '../../services';
import { usePlayback } from './use-playback';

/** A copy to play on from where the player is, or from the deal if they have finished. */
function copyOf({ game: { rules }, play }: SavedPlay): Play {
  if (!isOver(rules, play.snapshot.state)) return new Play(rules, play);
  return startPlay(rules, play.setup);
}

interface Props {
  readonly loaded: LoadedGame;
  readonly saved: SavedPlay;
  readonly watched: Watched;
  readonly back: () => void;
}

export function Watch({ loaded, saved, watched, back }: Props): VNode {
  const services = useServices();
  const [play] = useState(() => copyOf(saved));
  const { stage, narration, show, isPlaying, speed, setPlaying, toggle, changeSpeed } = usePlayback(
    loaded,
    play.snapshot,
  );
  const [reason, setReason] = useState(thinking());
  const pace = useRef(speed);
  pace.current = speed;
  useEffect(() => {
    if (!isPlaying) return undefined;
    const running = new AbortController();
    const { signal } = running;
    signal.addEventListener('abort', stayAwake());
    const coach = new CoachClient(services.worker, saved.summary.game);
    autoplay(saved.game, play, {
      ask: (state) => coach.ask('hint', [state, HINT_MS / (2 * pace.current)], { signal }),
      wait: (ms) => new Promise((done) => services.clock.after(ms / pace.current, () => signal.aborted || done())),
      show(events, hint) {
        show(play.snapshot, events, hint);
        if (hint) setReason(hint.text);
      },
    })
      .catch(reportTo(services))
      .finally(() => setPlaying(false));
    return () => running.abort();
  }, [isPlaying, play, saved, services, setPlaying, show]);
  const hasEnded = isOver(saved.game.rules, play.snapshot.state);
  return (
    <BoardScreen {...stage} header={<Header title={t.title({ screen: 'watch' })} back={back} />}>
      <StatusLine narration={hasEnded ? narration : undefined} standing={reason} />
      <ActionList
        class="keys bar"
        look="key"
        actions={[
          changeSpeed,
          { ...toggle, disabled: hasEnded },
          {
            label: t.takeOver(),
            icon: ICONS.player,
            disabled: hasEnded,
            act: () => void showPlay(services, takeOver(services, watched, play.history)),
          },
        ]}
      />
    </BoardScreen>
  );
}
