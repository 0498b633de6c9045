import type { VNode } from 'preact';
import type { RoundPlay } from '../../../app/two/round-play';
import { isDone } from '../../../core/two/race';
import type { Seat } from '../../../core/two/round';
import * as t from '../../../locales/two';
import { formatNotes } from '../../../text/format';
import { Thumbnail } from '../../components/figures/Thumbnail';

interface Props {
  readonly play: RoundPlay;
  readonly seat: Seat;
  readonly name: string;
}

function noteFor({ play, seat }: Props): string {
  const round = play.shown.value;
  const { turns, race } = play.referee.duo;
  if (round.winner !== undefined) return round.winner === seat ? t.winner() : '';
  if (round.format === 'race') {
    if (isDone(race, round, seat)) return t.finished();
    return race.showsProgress ? race.board.display.progress(round.boards[seat].state) : '';
  }
  const left = turns?.turnsEach && t.turnsLeft({ count: turns.turnsEach - round.turnsTaken[seat] });
  const turn = play.isByHand(seat) ? t.yourTurn() : t.thinking();
  return formatNotes(round.toMove === seat && turn, left || undefined);
}

/** One player's side of the table. It lights up for their turn, and for their win. */
export function Plate(props: Props): VNode {
  const { play, seat, name } = props;
  const { format, toMove, winner, boards } = play.shown.value;
  const isNear = seat === play.near;
  const isLit = winner === undefined ? format === 'turns' && toMove === seat : winner === seat;
  const isScoring = format === 'turns' ? toMove === seat : isNear;
  const thumbnail = !play.controllerOf(seat) && play.way.board.display.thumbnail(boards[seat].state);
  return (
    <section class={`plate ${isNear ? 'near' : 'far'}`} aria-label={name} aria-current={isLit}>
      <p>
        <bdi>{name}</bdi> <small>{noteFor(props)}</small>
      </p>
      <strong data-counter={isScoring ? 'score' : undefined}>{play.figureOf(seat)}</strong>
      {thumbnail && (
        <span data-counter="rival">
          <Thumbnail thumbnail={thumbnail} label={t.boardOf({ name })} />
        </span>
      )}
    </section>
  );
}
