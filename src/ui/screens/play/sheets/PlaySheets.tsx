import type { VNode } from 'preact';
import type { Action } from '../../../components/Action';
import type { PlayContext } from '../commands';
import { ShareSheet } from './ShareSheet';
import type { LoadedGame } from '../../../../app/games';
import './sheets.css';
import { ChallengeSheet } from './ChallengeSheet';
import { HelpSheet } from './HelpSheet';
import { ModeSheet } from './ModeSheet';
import { MoreSheet } from './MoreSheet';
import { OptionsSheet } from './OptionsSheet';

export function PlaySheets({
  name,
  seat,
  kit,
  spilled,
}: {
  name: string;
  seat: PlayContext;
  kit: LoadedGame;
  spilled: readonly Action[];
}): VNode {
  switch (name) {
    case 'modes':
      return <ModeSheet seat={seat} kit={kit} />;
    case 'help':
      return <HelpSheet kit={kit} />;
    case 'options':
      return <OptionsSheet kit={kit} />;
    case 'share':
      return <ShareSheet open={seat.open} />;
    case 'challenge':
      return <ChallengeSheet open={seat.open} />;
    default:
      return <MoreSheet seat={seat} kit={kit} spilled={spilled} />;
  }
}
