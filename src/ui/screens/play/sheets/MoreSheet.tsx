import type { VNode } from 'preact';
import { type Action, ActionList } from '../../../components/Action';
import { ICONS } from '../../../components/Icon';
import { Sheet } from '../../../components/Sheet';
import { mayRewind, type PlayContext } from '../commands';
import { hasPositions, type LoadedGame } from '../../../../app/games';
import { PlayerList } from '../../../components/forms/PlayerList';

export function MoreSheet({
  seat,
  kit,
  spilled,
}: {
  seat: PlayContext;
  kit: LoadedGame;
  spilled: readonly Action[];
}): VNode {
  const { navigation } = seat.services;
  const { id, length, outcome } = seat.open.summary;
  const { coaching } = kit.game;
  const closing = (action: Action): Action => ({
    ...action,
    act: () => {
      void navigation.closeSheet();
      action.act();
    },
  });
  const actions = [
    ...spilled.map(closing),
    { label: 'Help', icon: ICONS.help, act: () => navigation.openSheet('help') },
    { label: 'Options', icon: ICONS.options, act: () => navigation.openSheet('options') },
    { label: 'Share', icon: ICONS.share, act: () => navigation.openSheet('share') },
    {
      label: 'Replay',
      icon: ICONS.history,
      disabled: length === 0,
      act: () => navigation.go({ screen: 'replay', id }),
    },
    { label: 'Watch it play', icon: ICONS.watch, act: () => navigation.go({ screen: 'watch', id }) },
    coaching.includes('review') && {
      label: 'Review',
      icon: ICONS.review,
      disabled: outcome === 'playing',
      act: () => navigation.go({ screen: 'review', id }),
    },
    coaching.includes('rewind') &&
      closing({
        label: 'Last winnable',
        icon: ICONS.rewind,
        disabled: !mayRewind(seat),
        act: () => seat.advice.rewind(),
      }),
    hasPositions(kit.id) && {
      label: 'Own position',
      icon: ICONS.edit,
      act: () => navigation.go({ screen: 'setup', game: kit.id }),
    },
  ];
  return (
    <Sheet title="More">
      <h3>Who is playing</h3>
      <PlayerList />
      <h3>This game</h3>
      <ActionList class="menu" actions={actions} />
    </Sheet>
  );
}
