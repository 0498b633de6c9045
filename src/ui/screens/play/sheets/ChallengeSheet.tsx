import type { VNode } from 'preact';
import { challengeOf, takeChallenge } from '../../../../app/exchange/challenges';
import { isFirstTry } from '../../../../core/results/counting';
import * as t from '../../../../locales/sheets';
import { Button } from '../../../components/Action';
import { HandOver } from '../../../components/forms/HandOver';
import { ICONS } from '../../../components/icons';
import { Sheet } from '../../../components/Sheet';
import { showPlay } from '../../../navigation/show-play';
import type { PlayContext } from '../context';

export function ChallengeSheet({ services, saved, wait }: PlayContext): VNode {
  const { navigation } = services;
  const challenge = (player: string): void =>
    wait(showPlay(services, takeChallenge(services, player, challengeOf(services, saved))));
  return (
    <Sheet title={t.challenge()}>
      <p>{t.challengeIntro()}</p>
      {!isFirstTry(saved.summary) && <p class="dim">{t.challengeNotTallied()}</p>}
      <h3>{t.passPhone()}</h3>
      <HandOver from={saved.summary.player} handTo={challenge} />
      <h3>{t.otherPhone()}</h3>
      <Button label={t.share()} icon={ICONS.share} act={() => navigation.openSheet('share')} />
    </Sheet>
  );
}
