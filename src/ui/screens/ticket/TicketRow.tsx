import type { VNode } from 'preact';
import type { GAMES } from '../../../app/game-list';
import { formatRoute } from '../../../app/route';
import type { Game } from '../../../core/contract/game';
import type { PlayOf } from '../../../core/records/kind-rules';
import { modeFor } from '../../../core/records/summary';
import { unwrap } from '../../../core/result';
import { variantFor } from '../../../core/results/ranking';
import { gradeOf } from '../../../core/results/ticket';
import * as t from '../../../locales/ticket';
import { formatNotes } from '../../../text/format';
import { formatResult, formatTarget, hasNoScore } from '../../../text/results';
import { formatHelp } from '../../../text/summaries';
import { Icon } from '../../components/Icon';
import { ICONS } from '../../components/icons';
import { type LoadContext, useLoad } from '../../hooks';

interface Props {
  readonly entry: (typeof GAMES)[number];
  /** Undefined until the tickets and the games have loaded. */
  readonly game: Game | undefined;
  readonly date: string;
  readonly play: PlayOf<'daily'> | undefined;
}

function Stamp({ game, play }: Pick<Props, 'game' | 'play'>): VNode {
  if (!game || !play?.finish) return <Icon path={ICONS.forward} />;
  const variant = variantFor(game, play.mode);
  const grade = gradeOf(variant, play.finish, play.occasion.target);
  return (
    <span class="ticket-stamp" data-grade={grade}>
      {t.stamp({ grade })} {!hasNoScore(variant, play.finish) && <strong>{formatResult(variant, play.finish)}</strong>}
    </span>
  );
}

async function loadTarget(
  { worker, signal }: LoadContext,
  id: string,
  date: string,
  game?: Game,
  play?: PlayOf<'daily'>,
): Promise<string> {
  if (!game) return '';
  if (play) return formatTarget(variantFor(game, play.mode), play.occasion.target);
  const { setup, target } = await worker.ask(id, 'daily', [date], { signal });
  return formatTarget(variantFor(game, modeFor(game, unwrap(game.rules.start(setup)))), String(target));
}

export function TicketRow({ entry: { id, name, icon }, game, date, play }: Props): VNode {
  const { value: target } = useLoad(loadTarget, id, date, game, play);
  const notes = [
    target,
    play && !play.finish && play.length > 0 && t.underWay(),
    play?.finish && formatHelp(play.finish),
  ];
  return (
    <li>
      <a href={formatRoute({ screen: 'dailyGame', game: id, date })}>
        <img src={icon} alt="" />
        <span class="grow">
          <strong>{name()}</strong> <small>{formatNotes(...notes)}</small>
        </span>{' '}
        <Stamp game={game} play={play} />
      </a>
    </li>
  );
}
