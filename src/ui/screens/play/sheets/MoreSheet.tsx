import type { VNode } from 'preact';
import { hasPositions } from '../../../../app/positions';
import * as t from '../../../../locales/sheets';
import { type Action, ActionList } from '../../../components/Action';
import { AppOptions } from '../../../components/forms/AppOptions';
import { PlayerList } from '../../../components/forms/PlayerPicker';
import { ICONS } from '../../../components/icons';
import { Sheet } from '../../../components/Sheet';
import type { PlayContext } from '../context';

export function MoreSheet({
  services: { navigation },
  live,
  loaded,
  spilled,
  kind,
}: PlayContext & { spilled: readonly Action[] }): VNode {
  const { id, game, length, outcome } = live.summary.value;
  const { coaching } = loaded.game;
  const closing = (action: Action): Action => ({
    ...action,
    act: () => {
      void navigation.closeSheet();
      action.act();
    },
  });
  const show = (screen: 'replay' | 'watch' | 'review') => (): void => navigation.go({ screen, id });
  const always = [
    { label: t.help(), icon: ICONS.help, act: () => navigation.openSheet('help') },
    { label: t.options(), icon: ICONS.options, act: () => navigation.openSheet('options') },
  ];
  // Most of these would give a puzzle away.
  const actions = [
    { label: t.share(), icon: ICONS.share, act: () => navigation.openSheet('share') },
    { label: t.replay(), icon: ICONS.history, disabled: length === 0, act: show('replay') },
    { label: t.watch(), icon: ICONS.watch, act: show('watch') },
    coaching.includes('review') && {
      label: t.review(),
      icon: ICONS.review,
      disabled: outcome === 'playing' && !loaded.game.flow.reviewsMidway?.(live.controller.state),
      act: show('review'),
    },
    coaching.includes('rewind') &&
      closing({ label: t.lastWinnable(), icon: ICONS.rewind, disabled: !live.canRewind, act: () => live.rewind() }),
    hasPositions(game) && {
      label: t.ownPosition(),
      icon: ICONS.edit,
      act: () => navigation.go({ screen: 'setup', game }),
    },
  ];
  return (
    <Sheet title={t.more()}>
      {spilled.length > 0 && <ActionList class="menu" actions={spilled.map(closing)} />}
      <div class="sound-switches">
        <AppOptions isWanted={(key) => key === 'sound' || key === 'music'} />
      </div>
      <h3>{t.whoIsPlaying()}</h3>
      <PlayerList />
      <h3>{t.thisGame()}</h3>
      <ActionList class="menu" actions={kind.isJudged ? always : [...always, ...actions]} />
    </Sheet>
  );
}
