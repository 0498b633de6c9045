import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { type LoadedGame, loadGameAndView, nameOfGame } from '../../../app/games';
import { lastLiveRound, Partner } from '../../../app/two/partner';
import type { Referee } from '../../../app/two/referee';
import { nameOfOpponent, ownSeat } from '../../../app/two/round-game';
import { isDone } from '../../../core/two/race';
import * as t from '../../../locales/joining';
import { again } from '../../../locales/two';
import { type Action, Button } from '../../components/Action';
import { GameTabs } from '../../components/forms/GameTabs';
import { Page, Placeholder } from '../../components/Page';
import { type LoadContext, useLoad } from '../../hooks';
import { useServices } from '../../services';
import { Invite } from './Invite';
import { join, joined } from './joined';
import { LiveSheet } from './LiveSheet';
import { Names } from './Names';
import { RoundView } from './RoundView';
import { useIsWatching } from './use-round-play';

const joinAgain = (): Action => ({ label: t.joinAgain(), act: () => join(undefined) });

/** Why the round cannot go on, if it cannot. */
function obstacleTo({ link, isHere }: Partner, name: string): { text: string; isBroken: boolean } | undefined {
  const health = link.health.value;
  if (link.hasEnded || health === 'lost')
    return { text: health === 'closed' ? t.left({ name }) : t.broken({ health, name }), isBroken: true };
  return isHere.value ? undefined : { text: t.away({ name }), isBroken: false };
}

function noticeIn(
  { round: { value: round }, occasion, duo }: Referee,
  partner: Partner,
  name: string,
): string | undefined {
  const seat = ownSeat(occasion);
  if (round.winner !== undefined) return obstacleTo(partner, name)?.isBroken ? t.gone({ name }) : undefined;
  if (partner.link.health.value === 'weak') return t.weak();
  if (round.format === 'race' && isDone(duo.race, round, seat)) return t.waitingFor({ name });
  const isForced = partner.forced.value === occasion.link?.number && round.boards[seat].cursor === 0;
  return isForced ? t.forced({ name }) : undefined;
}

function LiveRound({ partner, referee, loaded }: { partner: Partner; referee: Referee; loaded: LoadedGame }): VNode {
  const { navigation } = useServices();
  const { format } = referee.round.value;
  const name = nameOfOpponent(referee.occasion);
  const obstacle = obstacleTo(partner, name);
  const isBusy = partner.isAsking.value || partner.round.value !== referee;
  const next = { label: again(), disabled: isBusy, act: () => partner.ask(referee.game, format) };
  const gate = obstacle && (
    <section class="duo-card" data-no-play>
      <h2>{t.paused()}</h2>
      <p role="alert">{obstacle.text}</p>
      {obstacle.isBroken && <Button {...joinAgain()} primary />}
    </section>
  );
  return (
    <RoundView
      referee={referee}
      loaded={loaded}
      isBusy={isBusy && !obstacle?.isBroken}
      gate={gate}
      notice={noticeIn(referee, partner, name)}
      again={obstacle?.isBroken ? joinAgain() : next}
    >
      {navigation.sheet.value === 'more' && <LiveSheet partner={partner} referee={referee} />}
    </RoundView>
  );
}

/** The links that have had a round on screen. Until then, the address is only the invitation's. */
const shown = new WeakSet<Partner>();

async function follow(
  { navigation, signal }: LoadContext,
  partner: Partner,
  referee: Referee | undefined,
): Promise<{ referee: Referee; loaded: LoadedGame } | undefined> {
  const loaded = referee && (await loadGameAndView(referee.game));
  if (!referee || !loaded || signal.aborted) return undefined;
  await navigation.closeSheet();
  if (signal.aborted) return undefined;
  const { address, entry } = navigation;
  const isBetweenRounds = referee.isOver || referee.round.peek().moves === 0;
  // An address that was typed asks for its game. After that, it follows whatever either player picks.
  const typed = address.screen === 'live' && !entry.play && shown.has(partner) ? address.game : referee.game;
  if (typed !== referee.game && isBetweenRounds) partner.ask(typed);
  shown.add(partner);
  navigation.rename({ screen: 'live', game: referee.game });
  navigation.remember({ play: referee.saved.id });
  return { referee, loaded };
}

function Joined({ partner, game }: { partner: Partner; game: string }): VNode {
  const round = partner.round.value;
  const { value, failure } = useLoad(follow, partner, round);
  // A sheet stops a race for both. By turns, it holds nobody up.
  const isHere = useIsWatching() || (round?.round.value.format === 'turns' && !document.hidden);
  useLayoutEffect(() => {
    if (!isHere) return undefined;
    partner.sayHere(true);
    return () => partner.sayHere(false);
  }, [partner, isHere]);
  if (value) return <LiveRound key={value.referee} partner={partner} {...value} />;
  if (!partner.link.hasEnded && partner.link.health.value !== 'lost') {
    return <Placeholder title={nameOfGame(game)} failure={failure} progress="unknown" />;
  }
  return (
    <Page title={nameOfGame(game)}>
      <p role="alert">{t.notJoined()}</p>
      <Button {...joinAgain()} primary />
    </Page>
  );
}

function Inviting(): VNode {
  const { navigation, players } = useServices();
  const { address } = navigation;
  const game = 'game' in address ? address.game : '';
  const { value: last } = useLoad(lastLiveRound);
  const isResuming = last?.game === game && !last.isOver && last.saved.summary.length > 0;
  const pick = (picked = game): void => navigation.replace({ screen: 'live', game: picked });
  return (
    <Page title={t.title()} back={() => navigation.up({ screen: 'together' })}>
      <Invite game={game} intro={isResuming ? t.toResume({ name: nameOfOpponent(last.occasion) }) : t.intro()}>
        <GameTabs game={game} pick={pick} />
        {players.active.named === 0 && <Names />}
      </Invite>
    </Page>
  );
}

export function LiveScreen({ game }: { game: string }): VNode {
  const partner = joined.value;
  // A link that ended while the player was elsewhere has nothing left to say.
  useEffect(() => () => joined.peek()?.link.hasEnded && join(undefined), []);
  return partner instanceof Partner ? <Joined partner={partner} game={game} /> : <Inviting />;
}
