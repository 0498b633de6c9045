import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { LoadedGame } from '../../../app/games';
import type { Referee } from '../../../app/two/referee';
import { ownSeat, wayOf } from '../../../app/two/round-game';
import { refereeOf } from '../../../app/two/rounds';
import type { Game, Readout } from '../../../core/contract/game';
import { historyOf } from '../../../core/engine/play';
import type { MoveHistory } from '../../../core/engine/replay';
import type { SavedPlay } from '../../../core/records/saved-play';
import { otherSeat, type Pair, type Seat } from '../../../core/two/round';
import { boardOf } from '../../../core/two/rules';
import * as t from '../../../locales/two';
import { formatCount } from '../../../text/format';
import { ICONS } from '../../components/icons';
import { Placeholder } from '../../components/Page';
import { useLoad } from '../../hooks';
import { useServices } from '../../services';
import { Replay } from '../watch/Replay';
import { headlineOf, namesIn } from './words';

interface Showing {
  readonly game: Game;
  readonly history: MoveHistory;
  readonly readoutsAt: (cursor: number) => Readout[];
}

/** One seat's board as a game of its own. By turns, its readouts say how the round stands. */
function viewFrom(referee: Referee, seat: Seat, names: Pair<string>): Showing {
  const { duo, saved } = referee;
  const { format } = referee.round.value;
  const { board } = wayOf(duo, format);
  const { history, rounds } = boardOf(duo, historyOf(saved.play), seat);
  const ending = (): { title: string; text: string } => ({ title: headlineOf(referee, names), text: '' });
  const readoutsAt = (cursor: number): Readout[] => {
    const { points, toMove, winner, boards } = rounds[cursor];
    if (format === 'race') return [{ label: names[seat], text: duo.race.figure(boards[seat].state) }];
    const standing = (each: Seat): string => (each === (winner ?? toMove) ? '●' : '○');
    const figure = (each: Seat): string => (duo.turns?.points ? formatCount(points[each]) : standing(each));
    return [seat, otherSeat(seat)].map((each) => ({ label: names[each], text: figure(each) }));
  };
  return { game: { ...board, display: { ...board.display, ending } }, history, readoutsAt };
}

interface Props {
  readonly saved: SavedPlay;
  readonly loaded: LoadedGame;
  readonly back: () => void;
}

function Viewer({ referee, loaded, back }: Props & { referee: Referee }): VNode {
  const player = useServices().players.nameOf(referee.saved.summary.player);
  const [seat, setSeat] = useState(ownSeat(referee.occasion));
  const { game, ...showing } = useMemo(
    () => viewFrom(referee, seat, namesIn(referee, player)),
    [referee, seat, player],
  );
  const other = { label: t.otherBoard(), icon: ICONS.player, act: () => setSeat(otherSeat(seat)) };
  const isRace = referee.round.value.format === 'race';
  return <Replay key={seat} loaded={{ ...loaded, game }} {...showing} back={back} extra={isRace && other} />;
}

/** A race is watched one board at a time. */
export function RoundReplay(props: Props): VNode {
  const { value: referee, failure } = useLoad(refereeOf, props.saved);
  return referee ? (
    <Viewer {...props} referee={referee} />
  ) : (
    <Placeholder title={props.loaded.name} failure={failure} />
  );
}
