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

/** What the last move did, or else the rule. A screen reader is told whose turn it is, too. */
export function RoundStatus({ play, controller, names, notice, offer }: Props): VNode {
  const { format, toMove, winner } = play.shown.value;
  const { narration } = controller.status.value;
  const isOver = winner !== undefined;
  const turn = format === 'turns' ? t.toMove({ name: names[toMove] }) : '';
  const news = isOver ? headlineOf(play.referee, names) : turn;
  const told = useMemo(() => {
    if (notice || isOver) return { text: notice ?? '', detail: news };
    return { text: narration?.text ?? '', detail: `${narration?.detail ?? ''} ${news}` };
  }, [notice, isOver, narration, news]);
  return (
    <StatusLine narration={told} standing={isOver ? '' : play.way.rule()}>
      {offer && <Button {...offer} look="chip" />}
    </StatusLine>
  );
}
