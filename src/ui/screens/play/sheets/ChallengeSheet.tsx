import { describeError } from '../../../../app/games';
import type { VNode } from 'preact';
import type { SavedPlay } from '../../../../core/records/saved-play';
import { sideOf } from '../../../../core/records/summary';
import { ActionButton } from '../../../components/Action';
import { Icon, ICONS } from '../../../components/Icon';
import { enrol, NameForm } from '../../../components/forms/NameForm';
import { Sheet } from '../../../components/Sheet';
import { takeChallenge } from '../../../../app/challenges/challenge';
import { useServices } from '../../../services';

export function ChallengeSheet({ open }: { open: SavedPlay }): VNode {
  const services = useServices();
  const { roster, navigation, alert } = services;
  const { summary } = open;
  const others = roster.present.filter(({ id }) => id !== summary.player);
  const challenge = (player: string): string | undefined => {
    if (player === summary.player) return 'That is your own name. Challenge someone else.';
    const rival = sideOf(summary, roster.nameOf(summary.player), summary);
    takeChallenge(services, { player, rival, game: summary.game, mode: summary.mode, setup: open.play.setup }).catch(
      (error: unknown) => alert.set(describeError(error)),
    );
    return undefined;
  };
  return (
    <Sheet title="Challenge">
      <p>They play the same deal, with your result to beat.</p>
      <h3>Pass the phone</h3>
      <div class="tags">
        {others.map(({ id, name }) => (
          <button key={id} type="button" class="button" onClick={() => challenge(id)}>
            <Icon path={ICONS.player} />
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
      <NameForm label="Someone new" button="Hand over" take={(name) => challenge(enrol(services, name).id)} />
      <h3>On another phone</h3>
      <ActionButton action={{ label: 'Share', icon: ICONS.share, act: () => navigation.openSheet('share') }} />
    </Sheet>
  );
}
