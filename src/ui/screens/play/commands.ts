import type { LivePlay } from '../../../app/live/live-play';
import { dealLike, restart } from '../../../app/plays/start-play';
import { Random } from '../../../core/random';
import * as t from '../../../locales/app';
import { freshSeed } from '../../../platform/device/random';
import type { Action } from '../../components/Action';
import { PLAY_ICONS } from '../../components/Icon';
import type { PlayContext } from './context';
import { actionFor, switchTo } from './context';

function pause(live: LivePlay): void {
  live.putDown();
  live.controller.say(t.paused());
}

export function togglePause(live: LivePlay): void {
  const { phase, countdown } = live.controller.status.peek();
  if (phase === 'running' || countdown > 0) pause(live);
  else live.controller.resume();
}

export type CommandName = 'pause' | 'undo' | 'redo' | 'hint' | 'skip' | 'action' | 'restart' | 'new';

export type Commands = Partial<Record<CommandName, Action>>;

/** What the bar and More can hold in this game. */
export function commandsFor(context: PlayContext): Commands {
  const { services, live, saved, kind, intro } = context;
  const { controller } = live;
  const { game, state } = controller;
  const { phase, countdown, canRedo } = controller.status.value;
  const { action } = game.flow;
  const isOver = phase === 'ended';
  const canPause = !isOver && (phase !== 'paused' || countdown > 0) && game.flow.pauses?.(state);
  const act = (): void => action && controller.move(action.move(controller.state, new Random(freshSeed())));
  const hint = { label: t.hint(), icon: PLAY_ICONS.hint, disabled: !live.canHint, act: () => live.hint() };
  const skip = intro.escort && {
    skip: { ...actionFor(context, intro.escort.skip), icon: PLAY_ICONS.skip, disabled: isOver, once: true },
  };
  if (kind.isJudged) return live.summary.value.finish ? { hint } : { hint, ...skip };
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
    ...skip,
    ...(action?.appliesTo(state) &&
      !kind.isExercise && { action: { label: action.label(), icon: action.icon, disabled: isOver, act } }),
    restart: {
      label: t.restart(),
      icon: PLAY_ICONS.restart,
      act: () => switchTo(context, () => restart(services, saved.id)),
    },
    ...(!kind.isExercise &&
      !intro.escort && {
        new: {
          label: t.newGame(),
          icon: PLAY_ICONS.plus,
          act: () => switchTo(context, () => dealLike(services, saved.id)),
        },
      }),
  };
}
