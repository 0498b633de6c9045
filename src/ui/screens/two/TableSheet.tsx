import type { VNode } from 'preact';
import { scoped } from '../../../app/preferences';
import type { Referee } from '../../../app/two/referee';
import { type Strength, STRENGTHS } from '../../../core/contract/duo';
import { type Option, type Prefs, readPrefs } from '../../../core/contract/options';
import { more } from '../../../locales/app';
import * as t from '../../../locales/two';
import { ActionList } from '../../components/Action';
import { AppOptions } from '../../components/forms/AppOptions';
import { OptionFields } from '../../components/forms/Fields';
import { GameTabs } from '../../components/forms/GameTabs';
import { ICONS } from '../../components/icons';
import { Sheet } from '../../components/Sheet';
import { useServices } from '../../services';
import { Names } from './Names';
import { useTableGames } from './TableDoors';

const SCOPE = 'table';

const RIVAL: Option = {
  key: 'rival',
  label: t.rival,
  initial: 'friend',
  choices: ['friend', 'coach'].map((value) => ({ value, label: () => t.rivalChoice({ value }) })),
};

const STRENGTH: Option = {
  key: 'strength',
  label: t.strength,
  initial: '1',
  choices: STRENGTHS.map((value) => ({ value: String(value), label: () => t.strengthChoice({ value }) })),
};

const SEATING: Option = {
  key: 'seating',
  label: t.seating,
  initial: 'facing',
  choices: ['facing', 'beside'].map((value) => ({ value, label: () => t.seatingChoice({ value }) })),
};

export const tablePrefs = (settings: Prefs): Prefs => readPrefs([STRENGTH, SEATING], settings, SCOPE);

interface Props {
  readonly referee: Referee;
  readonly deal: (after: Referee | { coach?: Strength }) => void;
}

export function TableSheet({ referee, deal }: Props): VNode {
  const { navigation, players } = useServices();
  const { games } = useTableGames();
  const { coach } = referee.occasion;
  const kept = tablePrefs(players.active.settings);
  const prefs = { ...kept, rival: coach ? 'coach' : 'friend', strength: String(coach ?? kept.strength) };
  const change = ({ rival, ...chosen }: Prefs): void => {
    players.setSettings(scoped(SCOPE, chosen));
    // Another opponent starts another tally.
    if (rival === 'friend') deal({});
    else if (!chosen.seating) deal({ coach: Number({ ...prefs, ...chosen }.strength) as Strength });
  };
  const hasTally = referee.tally.some((wins) => wins > 0);
  const pick = (game = referee.game): void =>
    game === referee.game ? void navigation.closeSheet() : navigation.replace({ screen: 'table', game });
  return (
    <Sheet title={more()}>
      <GameTabs games={games} game={referee.game} pick={pick} />
      <OptionFields options={[RIVAL, coach ? STRENGTH : SEATING]} prefs={prefs} change={change} />
      <AppOptions isWanted={(key) => key === 'sound'} />
      <Names referee={coach ? undefined : referee} />
      <ActionList
        class="menu"
        actions={[
          { label: t.newRound(), icon: ICONS.plus, act: () => deal(referee) },
          hasTally && { label: t.newTally(), icon: ICONS.restart, act: () => deal({ coach }) },
          referee.isOver && {
            label: t.replay(),
            icon: ICONS.watch,
            act: () => navigation.go({ screen: 'replay', id: referee.saved.id }),
          },
        ]}
      />
    </Sheet>
  );
}
