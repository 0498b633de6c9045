import type { FunctionComponent } from 'preact';
import type { LoadedGame } from '../../../app/games';
import type { LivePlay } from '../../../app/live/live-play';
import { displacedBy, type OpenedPlay, worthReturningTo } from '../../../app/plays/resume-play';
import { dealLike, type PlayIntro, restart } from '../../../app/plays/start-play';
import type { Annotation } from '../../../core/contract/coach';
import type { Journey } from '../../../core/contract/journey';
import { Random } from '../../../core/random';
import * as t from '../../../locales/app';
import { freshSeed } from '../../../platform/device/random';
import type { Action } from '../../components/Action';
import { PLAY_ICONS } from '../../components/Icon';
import { showPlay } from '../../navigation/show-play';
import type { Services } from '../../services';

/** What a stop or a puzzle puts on the play screen. It is fetched with them, so that free play does not wait for it. */
export interface PlayParts {
  readonly Header: FunctionComponent<PlayContext>;
  readonly Status: FunctionComponent<PlayContext>;
  /** Given where `Status` shows the result itself, and the bar needs nothing but Hint. */
  readonly isBare?: boolean;
  readonly journey?: Journey;
  readonly backdrop?: string;
}

/** What the parts of the play screen share. */
export interface PlayContext extends OpenedPlay {
  readonly services: Services;
  readonly loaded: LoadedGame;
  readonly intro: PlayIntro;
  readonly live: LivePlay;
  readonly parts: PlayParts | undefined;
  /** Draws the coach's marks over the board, until it is called again. */
  readonly setAnnotations: (annotations: readonly Annotation[] | undefined) => void;
  /** Marks the screen as busy until this is done. */
  readonly wait: (work: Promise<void>) => void;
}

/** Shows another play in this one's place. Whichever unfinished play that displaces stays a tap away. */
export function switchTo({ services, live, intro, wait }: PlayContext, start: () => Promise<PlayIntro>): void {
  live.putDown();
  const left = live.summary.peek();
  const withSetAside = async (coming: PlayIntro): Promise<PlayIntro> => {
    // The last is for a second slip, which must not put the interrupted game out of reach.
    const ids = [
      worthReturningTo(left),
      await displacedBy(services, coming.summary),
      left.length === 0 ? intro.setAside : undefined,
    ];
    return { ...coming, setAside: ids.find((id) => id !== undefined && id !== coming.summary.id) };
  };
  wait(showPlay(services, start().then(withSetAside)));
}

function pause(live: LivePlay): void {
  live.putDown();
  live.controller.say(t.paused());
}

export function togglePause(live: LivePlay): void {
  const { phase, countdown } = live.controller.status.peek();
  if (phase === 'running' || countdown > 0) pause(live);
  else if (phase === 'paused') live.controller.resume();
}

export type CommandName = 'pause' | 'undo' | 'redo' | 'hint' | 'action' | 'restart' | 'new';

/** What the bar can hold in this game, in its order. */
export function commandsFor(context: PlayContext): Partial<Record<CommandName, Action>> {
  const { services, live, saved } = context;
  const { controller } = live;
  const { game, state } = controller;
  const { phase, countdown, canRedo } = controller.status.value;
  const { action } = game.flow;
  const isOver = phase === 'ended';
  const canPause = !isOver && (phase !== 'paused' || countdown > 0) && game.flow.pauses?.(state);
  const act = (): void => action && controller.move(action.move(controller.state, new Random(freshSeed())));
  const hint = { label: t.hint(), icon: PLAY_ICONS.hint, disabled: !live.canHint, act: () => live.hint() };
  if (context.parts?.isBare) return { hint };
  return {
    ...((game.flow.willPause?.(state) || game.flow.pauses?.(state)) && {
      pause: { label: t.pause(), icon: PLAY_ICONS.pause, disabled: !canPause, act: () => pause(live) },
    }),
    ...(game.flow.canUndo(state) && {
      undo: {
        label: t.undo(),
        icon: PLAY_ICONS.undo,
        disabled: !live.canRewind,
        act: () => controller.rewind(t.undone()),
      },
      redo: { label: t.redo(), icon: PLAY_ICONS.redo, disabled: !canRedo, act: () => controller.redo() },
    }),
    hint,
    ...(action?.appliesTo(state) &&
      !context.parts && { action: { label: action.label(), icon: action.icon, disabled: isOver, act } }),
    restart: {
      label: t.restart(),
      icon: PLAY_ICONS.restart,
      act: () => switchTo(context, () => restart(services, saved.id)),
    },
    ...(!context.parts && {
      new: {
        label: t.newGame(),
        icon: PLAY_ICONS.plus,
        act: () => switchTo(context, () => dealLike(services, saved.id)),
      },
    }),
  };
}
