import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LoadedGame } from '../../../app/games';
import type { PlayController } from '../../../app/live/play-controller';
import { fixedPrefs } from '../../../app/two/board-host';
import type { Referee } from '../../../app/two/referee';
import { otherSeat } from '../../../core/two/round';
import { more } from '../../../locales/app';
import * as t from '../../../locales/two';
import { type Action, RoundButton } from '../../components/Action';
import { Header } from '../../components/Header';
import { ICONS } from '../../components/icons';
import { useBoard } from '../../components/stage/use-board';
import { useInput } from '../../components/stage/use-input';
import { useServices } from '../../services';
import { Pads } from '../play/Pads';
import { FarBoard } from './FarBoard';
import { Plate } from './Plate';
import { RoundResult } from './RoundResult';
import { RoundStatus } from './RoundStatus';
import './round.css';
import { useRoundPlay } from './use-round-play';
import { formatTally, namesIn } from './words';

/** The last move is seen before the result covers it. */
const RESULT_DELAY_MS = 1100;

interface Props {
  readonly referee: Referee;
  readonly loaded: LoadedGame;
  /** Whether the far player's side is turned to face them. */
  readonly isFacing?: boolean;
  readonly isBusy: boolean;
  /** While there is one, the round stands still under it. */
  readonly gate?: VNode | false;
  readonly notice?: string;
  readonly offer?: Action | false;
  readonly again: Action;
  /** Its sheets. */
  readonly children: ComponentChildren;
}

function useResult(isOver: boolean): { isShown: boolean; isFresh: boolean } {
  const { clock } = useServices();
  const [wasOver] = useState(isOver);
  const [isDue, setDue] = useState(isOver);
  useEffect(() => (isOver ? clock.after(RESULT_DELAY_MS, () => setDue(true)) : undefined), [clock, isOver]);
  return { isShown: isDue, isFresh: !wasOver };
}

/** A round for two, on one phone or on each of two. Key it by the round. */
export function RoundView({ referee, loaded, isFacing = false, isBusy, gate, again, children, ...rest }: Props): VNode {
  const { navigation, players } = useServices();
  const { play, countdown } = useRoundPlay(referee, !gate && !isBusy);
  const { near, way } = play;
  const far = otherSeat(near);
  const controller = play.controllerOf(near) as PlayController;
  const second = play.controllerOf(far) === controller ? undefined : play.controllerOf(far);
  const fixed = fixedPrefs(way);
  const board = useBoard(loaded, controller, { fixed });
  const openMore = (): void => navigation.openSheet('more');
  const surface = useInput(board, controller, (name) => name === 'pause' && openMore());
  const { winner } = play.shown.value;
  const result = useResult(winner !== undefined);
  const names = namesIn(referee, players.active.name);
  const pads = way.board.controls.pads?.(controller.state, board.prefs) ?? [];
  const parts = { facing: isFacing, twin: second, tall: loaded.view.drawsReadouts, 'with-pads': pads.length > 0 };
  const classes = Object.entries(parts).flatMap(([name, isPresent]) => (isPresent ? name : []));
  return (
    <main
      class={`stage duo ${classes.join(' ')}`}
      ref={second ? null : surface}
      aria-busy={isBusy}
      data-game={loaded.id}
    >
      <Header title={loaded.name} back={() => navigation.up({ screen: 'together' })}>
        <p class={winner === undefined ? 'duo-wins' : 'duo-wins withdrawn'}>
          <span class="unseen">{t.roundsWon()} </span>
          {formatTally(referee.occasion.before, near)}
        </p>
        <RoundButton label={more()} icon={ICONS.more} act={openMore} />
      </Header>
      <Plate play={play} seat={far} name={names[far]} />
      <div class="stage-board" aria-busy={play.isShowingTurn}>
        {second && (
          <FarBoard
            loaded={loaded}
            controller={second}
            fixed={fixed}
            label={t.boardOf({ name: names[far] })}
            isByHand={play.isByHand(far)}
            isUpsideDown={isFacing}
          />
        )}
        <div
          class="duo-board"
          ref={second ? (surface as typeof board.host) : null}
          role={second && 'group'}
          aria-label={second && t.boardOf({ name: names[near] })}
        >
          <div class="stage-host" ref={board.host} tabIndex={-1} data-focus />
          <div class="overlay" ref={board.overlay} aria-hidden="true" />
        </div>
        {countdown > 0 && (
          <div class="gate">
            <p key={countdown} class="countdown" role="timer" aria-live="assertive">
              {countdown}
            </p>
          </div>
        )}
        {result.isShown ? <RoundResult play={play} names={names} isFresh={result.isFresh} again={again} /> : gate}
      </div>
      <Plate play={play} seat={near} name={names[near]} />
      <RoundStatus play={play} controller={controller} names={names} notice={rest.notice} offer={rest.offer} />
      <Pads pads={pads} />
      {children}
    </main>
  );
}
