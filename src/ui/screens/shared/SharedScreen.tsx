import { describeError } from '../../../app/games';
import type { VNode } from 'preact';
import { playerKnownAs } from '../../../core/records/player';
import { modeTitle, formatResult, variantFor } from '../../../core/results/ranking';
import { counted, formatClock } from '../../../text/format';
import { HeadToHead } from '../../components/figures/HeadToHead';
import { ActionList } from '../../components/Action';
import { ICONS } from '../../components/Icon';
import { Page, Placeholder } from '../../components/Page';
import { PlayerPill } from '../../components/forms/PlayerPill';
import { SideBySide } from '../../components/figures/SideBySide';
import { Thumbnail } from '../../components/figures/Thumbnail';
import { takeChallenge } from '../../../app/challenges/challenge';
import { useLoad, useSignal } from '../../hooks';
import { useServices } from '../../services';
import { Replay } from '../watch/Replay';
import { type Received, receive } from '../../../app/challenges/receive';

function Report({ kit: { game }, payload, sender, mode, state }: Received): VNode {
  const variant = variantFor(game, mode);
  const isFinished = sender.outcome !== 'playing';
  const notes = [
    counted(sender.moves, 'move'),
    sender.verified && formatClock(payload.line.time),
    sender.helped && 'with help',
  ];
  return (
    <div class="card shared">
      <Thumbnail
        thumbnail={game.display.thumbnail(state)}
        label={sender.verified ? 'Where the game ended' : 'The deal'}
      />
      <h2>
        <bdi>{sender.name}</bdi>
      </h2>
      <p class="dim">{modeTitle(game, mode)}</p>
      <p class="shared-result">
        {isFinished
          ? `${variant.measure}: ${formatResult(variant, sender)}`
          : `Still playing${sender.verified ? `: ${game.display.progress(state)}` : ''}`}
      </p>
      <p>{notes.filter(Boolean).join(' · ')}</p>
      <p class="dim">
        {sender.verified
          ? 'Checked on this device, by replaying every move.'
          : 'Unverified: the game was too long for this link, so its moves are not in it.'}
      </p>
    </div>
  );
}

export function SharedScreen({ code }: { code: string }): VNode {
  const services = useServices();
  const { navigation, roster, alert } = services;
  const { value: received, failure } = useLoad(() => receive(services, code), [code]);
  const sheet = useSignal(navigation.sheet);
  if (!received)
    return <Placeholder title="Shared game" failure={failure && `That link cannot be opened. ${failure}`} />;
  const { kit, payload, sender, mode, duel } = received;
  if (sheet === 'watch')
    return <Replay kit={kit} line={payload.line} mode={mode} back={() => void navigation.closeSheet()} />;
  const play = (): void => {
    const player = roster.active.id;
    const isReplay = duel && playerKnownAs(roster.players.value, duel.sides[0].player)?.id === player;
    takeChallenge(services, { player, game: kit.id, mode, setup: payload.line.setup, rival: sender, isReplay }).catch(
      (error: unknown) => alert.set(describeError(error)),
    );
  };
  return (
    <Page title={kit.name} corner={<PlayerPill />}>
      <Report {...received} />
      {duel && (
        <div class="card shared">
          <h2>Your challenge, answered</h2>
          <SideBySide variant={variantFor(kit.game, mode)} sides={duel.sides} />
        </div>
      )}
      {duel && <HeadToHead player={duel.sides[0].player} />}
      <ActionList
        class="page-actions"
        actions={[
          { label: 'Watch', icon: ICONS.watch, disabled: !sender.verified, act: () => navigation.openSheet('watch') },
          { label: 'Play this deal', icon: ICONS.play, primary: true, act: play },
        ]}
      />
    </Page>
  );
}
