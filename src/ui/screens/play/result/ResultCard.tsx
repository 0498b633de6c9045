import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { dealLike, startOrdinary } from '../../../../app/start-play';
import { formatDay, today } from '../../../../core/calendar';
import { isDaily } from '../../../../core/records/kinds';
import { playerKnownAs } from '../../../../core/records/player';
import { challengeResultOf, sideOf } from '../../../../core/results/counting';
import { variantFor } from '../../../../core/results/ranking';
import * as t from '../../../../locales/sheets';
import { askToPersistOnce } from '../../../../platform/device/persistence';
import { type Action, ActionList, Button } from '../../../components/Action';
import { ICONS } from '../../../components/Icon';
import { type PlayContext, switchTo } from '../commands';
import { PlacingLine } from './Placing';
import './result.css';

/** What follows this play, the most pressing first. */
function nextActions(context: PlayContext): Action[] {
  const { services, live } = context;
  const { navigation, players, clock } = services;
  const summary = live.summary.value;
  const { rival } = summary.occasion;
  const isAwaited =
    rival &&
    !playerKnownAs(players.all.value, rival.player) &&
    challengeResultOf(summary, [rival, sideOf(summary, '')], 0);
  const toTicket = (date: string): void =>
    navigation.up({ screen: 'daily', date: date === formatDay(today(clock)) ? undefined : date });
  const next = isDaily(summary)
    ? { label: t.yourTicket(), icon: ICONS.check, act: () => toTicket(summary.occasion.date) }
    : { label: t.playAgain(), icon: ICONS.play, act: () => switchTo(context, () => dealLike(services, summary.id)) };
  return isAwaited
    ? [{ label: t.sendBack(), icon: ICONS.share, act: () => navigation.openSheet('share') }, next]
    : [next];
}

export function ResultCard(context: PlayContext): VNode {
  const { services, live } = context;
  const { navigation, offline } = services;
  const { game, state } = live.controller;
  const summary = live.summary.value;
  const { title, text } = game.display.ending(state);
  const continuation = game.flow.continuation?.(state);
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    // Someone on the board follows the game to its result; someone on Undo stays there.
    if (!document.activeElement?.closest('.bar, dialog')) card.current?.focus();
    askToPersistOnce();
  }, []);
  const goOn = (setup: string): void => switchTo(context, () => startOrdinary(services, summary.game, setup));
  const applyUpdate = (): void => {
    navigation.go({ screen: 'home' });
    void offline.update();
  };
  const [next, second] = nextActions(context);
  const canReview = game.coaching.includes('review') && summary.cursor > 0;
  return (
    <section ref={card} class={`result ${summary.outcome}`} aria-label={t.result()} tabIndex={-1} data-no-play>
      <h2>{title}</h2>
      <p>{text}</p>
      <PlacingLine summary={summary} variant={variantFor(game, summary.mode)} />
      <ActionList
        class="result-actions"
        actions={[
          continuation && { label: continuation.label, icon: ICONS.forward, act: () => goOn(continuation.setup) },
          canReview && {
            label: t.review(),
            icon: ICONS.review,
            act: () => navigation.go({ screen: 'review', id: summary.id }),
          },
          { label: t.challenge(), icon: ICONS.flag, act: () => navigation.openSheet('challenge') },
          second,
          offline.state.value.update !== 'none' && { label: t.update(), icon: ICONS.download, act: applyUpdate },
        ]}
      />
      <Button {...next} primary />
    </section>
  );
}
