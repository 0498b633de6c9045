import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { playerKnownAs } from '../../../../core/records/player';
import { type Action, ActionButton, ActionList } from '../../../components/Action';
import { ICONS } from '../../../components/Icon';
import { newGame, type PlayContext, switchTo } from '../commands';
import { startOrdinary } from '../../../../app/plays/start';
import { useSignal } from '../../../hooks';
import { useKeeping } from '../../home/keeping';
import './result.css';
import { PlacingLine } from './Placing';

function nextAction(seat: PlayContext): Action {
  const { occasion } = seat.open.summary;
  const { navigation, roster } = seat.services;
  const toTicket = (): void => navigation.up({ screen: 'daily' });
  if (occasion.kind === 'daily') return { label: 'Your ticket', icon: ICONS.check, primary: true, act: toTicket };
  if (occasion.kind === 'challenge' && !playerKnownAs(roster.players.value, occasion.rival.player)) {
    return {
      label: 'Send your result back',
      icon: ICONS.share,
      primary: true,
      act: () => navigation.openSheet('share'),
    };
  }
  return { label: 'Play again', icon: ICONS.play, primary: true, act: () => newGame(seat) };
}

export function ResultCard({ seat }: { seat: PlayContext }): VNode {
  const { services, open, controller } = seat;
  const { navigation, offline } = services;
  const { game, state } = controller;
  const { id, outcome, cursor } = open.summary;
  const { title, text } = game.display.ending(state);
  const continuation = game.flow.continuation?.(state);
  const { update } = useSignal(offline.state);
  useKeeping(true);
  const card = useRef<HTMLElement>(null);
  // Someone on the board follows the game to its result; someone on Undo stays there.
  useEffect(() => {
    if (!document.activeElement?.closest('.bar, dialog')) card.current?.focus();
  }, []);
  const goOn = (setup: string): void =>
    switchTo(
      seat,
      startOrdinary(services, open.summary.game, setup, 'dealt').then((next) => ({ open: next })),
    );
  const applyUpdate = (): void => {
    navigation.go({ screen: 'home' });
    void offline.update();
  };
  return (
    <section ref={card} class={`result ${outcome}`} aria-label="Result" tabIndex={-1} data-no-play>
      <h2>{title}</h2>
      <p>{text}</p>
      <PlacingLine open={open} />
      <ActionList
        class="result-actions"
        actions={[
          continuation && { label: continuation.label, icon: ICONS.forward, act: () => goOn(continuation.setup) },
          game.coaching.includes('review') &&
            cursor > 0 && { label: 'Review', icon: ICONS.review, act: () => navigation.go({ screen: 'review', id }) },
          { label: 'Challenge', icon: ICONS.flag, act: () => navigation.openSheet('challenge') },
          update !== 'none' && { label: 'Update the app', icon: ICONS.download, act: applyUpdate },
        ]}
      />
      <ActionButton action={nextAction(seat)} />
    </section>
  );
}
