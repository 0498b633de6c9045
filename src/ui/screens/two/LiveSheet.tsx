import type { VNode } from 'preact';
import type { Partner } from '../../../app/two/partner';
import type { Referee } from '../../../app/two/referee';
import type { Option } from '../../../core/contract/options';
import { type Format, FORMATS } from '../../../core/two/round';
import { more } from '../../../locales/app';
import { leave } from '../../../locales/joining';
import * as t from '../../../locales/two';
import { ActionList } from '../../components/Action';
import { AppOptions } from '../../components/forms/AppOptions';
import { OptionFields } from '../../components/forms/Fields';
import { GameTabs } from '../../components/forms/GameTabs';
import { ICONS } from '../../components/icons';
import { Sheet } from '../../components/Sheet';
import { useServices } from '../../services';

const FORMAT: Option = {
  key: 'format',
  label: t.format,
  initial: 'turns',
  choices: FORMATS.map((value) => ({ value, label: () => t.formatChoice({ value }) })),
};

export function LiveSheet({ partner, referee }: { partner: Partner; referee: Referee }): VNode {
  const { navigation } = useServices();
  const { format } = referee.round.value;
  const ask = (game: string, wanted?: Format): void => {
    void navigation.closeSheet();
    partner.ask(game, wanted);
  };
  // A race that was chosen over turns is kept for the next game.
  const chosen = referee.duo.turns && format === 'race' ? format : undefined;
  const pick = (game = referee.game): void =>
    game === referee.game ? void navigation.closeSheet() : ask(game, chosen);
  const hangUp = (): void => {
    partner.link.close();
    navigation.up({ screen: 'together' });
  };
  const isJoined = !partner.link.hasEnded;
  return (
    <Sheet title={more()}>
      {isJoined && <GameTabs game={referee.game} pick={pick} />}
      {isJoined && referee.duo.turns && (
        <OptionFields
          options={[FORMAT]}
          prefs={{ format }}
          change={(prefs) => ask(referee.game, prefs.format as Format)}
        />
      )}
      <AppOptions isWanted={(key) => key === 'sound'} />
      <ActionList
        class="menu"
        actions={[
          isJoined && { label: t.newRound(), icon: ICONS.plus, act: () => ask(referee.game, format) },
          referee.isOver && {
            label: t.replay(),
            icon: ICONS.watch,
            act: () => navigation.go({ screen: 'replay', id: referee.saved.id }),
          },
          isJoined && { label: leave(), icon: ICONS.close, act: hangUp },
        ]}
      />
    </Sheet>
  );
}
