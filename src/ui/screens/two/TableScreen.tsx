import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type LoadedGame, loadGameAndView, nameOfGame } from '../../../app/games';
import type { Referee } from '../../../app/two/referee';
import { dealAtTable, openTable } from '../../../app/two/table';
import type { Strength } from '../../../core/contract/duo';
import * as t from '../../../locales/two';
import { Placeholder } from '../../components/Page';
import { type LoadContext, useLoad } from '../../hooks';
import { useServices } from '../../services';
import { RoundView } from './RoundView';
import { TableSheet, tablePrefs } from './TableSheet';

/** What the players have asked for: another round after one, or a first against the coach or a friend. */
interface Request {
  readonly after: Referee | { readonly coach?: Strength };
  /** It is met once. After that, its round is found like any other. */
  isMet?: boolean;
}

async function load(
  context: LoadContext,
  game: string,
  request: Request | undefined,
  ..._reopenedBy: unknown[]
): Promise<{ referee: Referee; loaded: LoadedGame } | undefined> {
  const { navigation, signal } = context;
  const after = request?.isMet ? undefined : request?.after;
  if (request) request.isMet = true;
  const [referee, loaded] = await Promise.all([
    after ? dealAtTable(context, game, after) : openTable(context, game, navigation.entry.play),
    loadGameAndView(game),
  ]);
  await navigation.closeSheet();
  if (signal.aborted) return undefined;
  navigation.remember({ play: referee.saved.id });
  return { referee, loaded };
}

export function TableScreen({ game }: { game: string }): VNode {
  const { navigation, players, plays } = useServices();
  const [request, setRequest] = useState<Request>();
  const { value, failure, busy } = useLoad(load, game, request, players.active.id, plays.overtaken.value);
  if (!value || failure) {
    return (
      <Placeholder title={nameOfGame(game)} back={() => navigation.up({ screen: 'together' })} failure={failure} />
    );
  }
  const { referee } = value;
  const { coach } = referee.occasion;
  const prefs = tablePrefs(players.active.settings);
  const deal = (after: Request['after']): void => setRequest({ after });
  const offer = coach
    ? { label: t.playFriend(), act: () => deal({}) }
    : { label: t.playCoach(), act: () => deal({ coach: Number(prefs.strength) as Strength }) };
  const isFirstRound = referee.round.value.moves === 0 && referee.tally.every((wins) => wins === 0);
  return (
    <RoundView
      key={referee}
      {...value}
      isBusy={busy}
      isFacing={!coach && prefs.seating === 'facing'}
      offer={isFirstRound && { ...offer, disabled: busy }}
      again={{ label: t.again(), disabled: busy, act: () => deal(referee) }}
    >
      {navigation.sheet.value === 'more' && <TableSheet referee={referee} deal={deal} />}
    </RoundView>
  );
}
