import type { VNode } from 'preact';
import type { Game } from '../../../core/contract/game';
import { formatResult, variantFor } from '../../../core/results/ranking';
import { unwrap } from '../../../core/result';
import { formatRoute } from '../../navigation/route';
import { type DailyPlay, meetsTarget, formatTarget } from '../../../core/results/ticket';
import { Icon, ICONS } from '../../components/Icon';
import type { GAMES } from '../../../app/games';
import { useLoad } from '../../hooks';
import { useServices } from '../../services';

interface Props {
  readonly entry: (typeof GAMES)[number];
  /** Undefined until the tickets and the games have loaded. */
  readonly game: Game | undefined;
  readonly date: string;
  readonly play: DailyPlay | undefined;
}

function Stamp({ game, play }: Pick<Props, 'game' | 'play'>): VNode {
  if (!game || !play?.finish) return <Icon path={ICONS.forward} />;
  const variant = variantFor(game, play.mode);
  return (
    <span class="ticket-stamp">
      {meetsTarget(variant, play.finish, play.occasion.target) ? '★ On target' : 'Stamped'}{' '}
      <strong>{formatResult(variant, play.finish)}</strong>
    </span>
  );
}

export function TicketRow({ entry: { id, name, icon }, game, date, play }: Props): VNode {
  const { worker } = useServices();
  const { value: aim } = useLoad(
    async (signal) => {
      if (!game) return undefined;
      if (play) return formatTarget(variantFor(game, play.mode), play.occasion.target);
      const { setup, target } = await worker.ask(id, 'daily', [date], { signal });
      return formatTarget(
        game.scoring.variant(game.scoring.variantOf(unwrap(game.rules.start(setup)))),
        String(target),
      );
    },
    [game, play],
  );
  return (
    <li>
      <a href={formatRoute({ screen: 'puzzle', game: id, date })}>
        <img src={icon} alt="" />
        <span class="grow">
          <strong>{name}</strong>{' '}
          <small>
            {aim}
            {play && !play.finish && play.length > 0 && ' · under way'}
          </small>
        </span>{' '}
        <Stamp game={game} play={play} />
      </a>
    </li>
  );
}
