import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LoadedGame } from '../../../app/games';
import { autoplay } from '../../../app/live/autoplay';
import { CoachClient, HINT_MS } from '../../../app/live/coach-client';
import type { Playback } from '../../../app/live/playback';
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
import { useServices } from '../../services';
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
  const [reason, setReason] = useState(thinking());
  const playHints = (playing: Playback): Promise<void> => {
    const { signal } = playing;
    const coach = new CoachClient(services.worker, saved.summary.game);
    return autoplay(saved.game, play, {
      ask: (state) => coach.ask('hint', [state, HINT_MS / (2 * playing.speed.peek())], { signal }),
      wait: (ms) => playing.wait(ms),
      show(events, hint) {
        playing.show(play.data, events, hint);
        if (hint) setReason(hint.text);
      },
    });
  };
  const { playback, screen, narration, toggle, changeSpeed } = usePlayback(
    loaded,
    saved.game,
    () => play.data,
    playHints,
  );
  const isPlaying = playback.isPlaying.value;
  useEffect(() => (isPlaying ? stayAwake() : undefined), [isPlaying]);

  const hasEnded = isOver(saved.game.rules, play.snapshot.state);
  return (
    <BoardScreen {...screen} header={<Header title={t.title({ screen: 'watch' })} back={back} />}>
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
