import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Received, receive, takeChallenge } from '../../../app/exchange/challenges';
import { type LoadedGame, loadGameAndView } from '../../../app/games';
import { receiveMatch } from '../../../app/exchange/match';
import { dealLike } from '../../../app/plays/start-play';
import { begin } from '../../../core/engine/replay';
import { parseLink } from '../../../core/exchange/link';
import { unwrap } from '../../../core/result';
import { variantFor } from '../../../core/results/ranking';
import * as t from '../../../locales/shared';
import { formatClock, formatNotes } from '../../../text/format';
import { formatHelp, formatMeasured, formatMode } from '../../../text/summaries';
import { ActionList } from '../../components/Action';
import { HeadToHead } from '../../components/figures/HeadToHead';
import { SideBySide } from '../../components/figures/SideBySide';
import { Thumbnail } from '../../components/figures/Thumbnail';
import { PlayerPill } from '../../components/forms/PlayerPicker';
import { ICONS } from '../../components/icons';
import { Page, Placeholder } from '../../components/Page';
import { type LoadContext, useLoad } from '../../hooks';
import { showPlay } from '../../navigation/show-play';
import { useServices } from '../../services';
import { Replay } from '../watch/Replay';
import { OutsideAppNote } from './OutsideAppNote';

type Shared = Received & { readonly loaded: LoadedGame };

function Report({ loaded: { game, name }, payload, sender, mode, state, purpose }: Shared): VNode {
  // The deal, since where it ended could give the way there.
  const { setup } = payload.history;
  const thumbnail = useMemo(() => game.display.thumbnail(unwrap(begin(game.rules, setup)).state), [game, setup]);
  const isVerified = sender.verified;
  const unfinished = isVerified ? t.stillAt({ progress: game.display.progress(state) }) : t.stillPlaying();
  const notes = [
    t.moves({ count: sender.moves }),
    isVerified && formatClock(payload.history.time),
    formatHelp(sender),
    sender.practice && t.practice(),
  ];
  return (
    <div class="card shared">
      <Thumbnail thumbnail={thumbnail} label={t.picture()} />
      <h2>{t.heading({ purpose, name: sender.name, game: name })}</h2>
      <p class="dim">{formatMode(game, mode)}</p>
      {purpose === 'challenge' && <p>{t.toBeat()}</p>}
      <p class="shared-result">
        {sender.outcome === 'playing' ? unfinished : formatMeasured(variantFor(game, mode), sender)}
      </p>
      <p>{formatNotes(...notes)}</p>
      <p class="dim">{t.checked({ isVerified })}</p>
    </div>
  );
}

async function load(
  context: LoadContext,
  code: string,
  _player: string,
  onProgress: (fraction: number) => void,
): Promise<Shared | undefined> {
  const { navigation, signal } = context;
  const link = unwrap(parseLink(code));
  if ('plays' in link) {
    await receiveMatch(context, link, { signal, onProgress });
    if (signal.aborted) return undefined;
    navigation.replace({ screen: 'match', code: link.code });
    navigation.remember({ link: code });
    return undefined;
  }
  const received = await receive(context, code, { signal, onProgress });
  return { ...received, loaded: await loadGameAndView(received.payload.game) };
}

export function SharedScreen({ code }: { code: string }): VNode {
  const services = useServices();
  const { navigation, players } = services;
  const [progress, setProgress] = useState<number>();
  const { value: shared, failure } = useLoad(load, code, players.active.id, setProgress);
  if (!shared)
    return <Placeholder title={t.title()} progress={progress} failure={failure && t.badLink({ cause: failure })} />;
  const { loaded, payload, sender, mode, challenge, meeting } = shared;
  if (navigation.sheet.value === 'watch') {
    const watched = { ...challenge, player: sender.player };
    return (
      <Replay loaded={loaded} watched={watched} history={payload.history} back={() => void navigation.closeSheet()} />
    );
  }
  const isAnswer = meeting?.result.sides[1] === sender;
  const ours = meeting?.ours.player === players.active.id ? meeting.ours : undefined;
  const play = (): void => void showPlay(services, takeChallenge(services, players.active.id, challenge));
  const sendBack = (id: string): void => {
    navigation.go({ screen: 'play', id });
    navigation.openSheet('share');
  };
  return (
    <Page title={loaded.name} corner={<PlayerPill />}>
      <OutsideAppNote code={code} />
      <Report {...shared} />
      {meeting && (
        <div class="card shared">
          <h2>{isAnswer ? t.answered() : t.bothPlayed()}</h2>
          <SideBySide variant={variantFor(loaded.game, mode)} sides={meeting.result.sides} />
        </div>
      )}
      {meeting && <HeadToHead player={meeting.ours.player} />}
      <ActionList
        class="page-actions"
        actions={[
          { label: t.watch(), icon: ICONS.watch, disabled: !sender.verified, act: () => navigation.openSheet('watch') },
          { label: t.play(), icon: ICONS.play, primary: !ours, act: play },
          ours &&
            isAnswer && {
              label: t.rematch(),
              icon: ICONS.flag,
              primary: true,
              act: () => void showPlay(services, dealLike(services, ours.id)),
            },
          ours &&
            !isAnswer && {
              label: t.sendBack(),
              icon: ICONS.share,
              primary: true,
              act: () => sendBack(ours.id),
            },
        ]}
      />
    </Page>
  );
}
