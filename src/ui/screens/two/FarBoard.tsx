import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LoadedGame } from '../../../app/games';
import type { PlayController } from '../../../app/live/play-controller';
import type { Point } from '../../../core/cell';
import type { Input } from '../../../core/contract/controls';
import type { Prefs } from '../../../core/contract/options';
import { TouchSurface } from '../../../platform/input/touch';
import { useBoard } from '../../components/stage/use-board';

interface Props {
  readonly loaded: LoadedGame;
  readonly controller: PlayController;
  readonly fixed: Prefs;
  readonly label: string;
  readonly isByHand: boolean;
  readonly isUpsideDown: boolean;
}

function turned(input: Input, controller: PlayController): Input {
  if (!('finger' in input)) return input;
  const { width, height } = controller.game.display.thumbnail(controller.state);
  const turn = ({ x, y }: Point): Point => ({ x: width - x, y: height - y });
  return { ...input, from: turn(input.from), at: turn(input.at), travel: { x: -input.travel.x, y: -input.travel.y } };
}

/** The second board of a race on one phone. It follows its own fingers, so both can be touched at once. */
export function FarBoard({ loaded, controller, fixed, label, isByHand, isUpsideDown }: Props): VNode {
  const { host, overlay, stage } = useBoard(loaded, controller, { fixed });
  const surface = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!isByHand) return undefined;
    const touches = new TouchSurface(surface.current as HTMLElement, {
      locate: (client) => stage.current?.locate(client) ?? client,
      input: (input) => controller.input(isUpsideDown ? turned(input, controller) : input),
    });
    return () => touches.destroy();
  }, [controller, stage, isByHand, isUpsideDown]);
  return (
    <div class="duo-board far" ref={surface} role="group" aria-label={label}>
      <div class="stage-host" ref={host} />
      <div class="overlay" ref={overlay} aria-hidden="true" />
    </div>
  );
}
