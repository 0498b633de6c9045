import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { PlayController } from '../../../app/live/play-controller';
import type { RoundPlay } from '../../../app/two/round-play';
import type { Pair } from '../../../core/two/round';
import * as t from '../../../locales/two';
import { type Action, Button } from '../../components/Action';
import { StatusLine } from '../../components/stage/BoardScreen';
import { headlineOf } from './words';

interface Props {
  readonly play: RoundPlay;
  readonly controller: PlayController;
  readonly names: Pair<string>;
  /** Said in place of anything else. */
  readonly notice: string | undefined;
  readonly offer: Action | false | undefined;
}

/** The rule until both have had a move to read it in, and then what each move did. */
export function RoundStatus({ play, controller, names, notice, offer }: Props): VNode {
  const { format, toMove, winner } = play.shown.value;
  const { narration, moves } = controller.status.value;
  const isOver = winner !== undefined;
  const turn = format === 'turns' ? t.toMove({ name: names[toMove] }) : '';
  const news = isOver ? headlineOf(play.referee, names) : turn;
  const told = useMemo(() => {
    if (notice || isOver) return { text: notice ?? '', detail: news };
    return { text: narration?.text ?? '', detail: `${narration?.detail ?? ''} ${news}` };
  }, [notice, isOver, narration, news]);
  const isStarting = moves < 2 || format === 'turns';
  const standing = isStarting ? play.way.rule() : controller.game.display.progress(controller.state);
  return (
    <StatusLine narration={told} standing={isOver ? '' : standing}>
      {offer && <Button {...offer} look="chip" />}
    </StatusLine>
  );
}
