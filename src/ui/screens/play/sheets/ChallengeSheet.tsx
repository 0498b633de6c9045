import type { VNode } from 'preact';
import { challengeOf, takeChallenge } from '../../../../app/exchange/challenges';
import { findOrAddPlayer } from '../../../../app/people/players';
import { err, ok, type Result } from '../../../../core/result';
import { isFirstTry } from '../../../../core/results/counting';
import * as t from '../../../../locales/sheets';
import { ActionList, Button } from '../../../components/Action';
import { NameForm } from '../../../components/forms/NameForm';
import { ICONS } from '../../../components/icons';
import { Sheet } from '../../../components/Sheet';
import { showPlay } from '../../../navigation/show-play';
import type { PlayContext } from '../context';

export function ChallengeSheet({ services, saved, wait }: PlayContext): VNode {
  const { players, navigation } = services;
  const others = players.present.filter(({ id }) => id !== saved.summary.player);
  const challenge = (player: string): Result<void> =>
    player === saved.summary.player
      ? err('ownName')
      : ok(wait(showPlay(services, takeChallenge(services, player, challengeOf(services, saved)))));
  return (
    <Sheet title={t.challenge()}>
      <p>{t.challengeIntro()}</p>
      {!isFirstTry(saved.summary) && <p class="dim">{t.challengeNotTallied()}</p>}
      <h3>{t.passPhone()}</h3>
      <ActionList
        class="tags"
        actions={others.map(({ id, name }) => ({ label: name, icon: ICONS.player, act: () => challenge(id) }))}
      />
      <NameForm
        label={t.someoneNew()}
        button={t.handOver()}
        take={(name) => challenge(findOrAddPlayer(services, name).id)}
      />
      <h3>{t.otherPhone()}</h3>
      <Button label={t.share()} icon={ICONS.share} act={() => navigation.openSheet('share')} />
    </Sheet>
  );
}
