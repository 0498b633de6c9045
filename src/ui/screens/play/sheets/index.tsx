// What a play needs only after its first board has shown, fetched as one piece.
import type { VNode } from 'preact';
import type { Action } from '../../../components/Action';
import type { PlayContext } from '../commands';
import { ChallengeSheet } from './ChallengeSheet';
import { HelpSheet } from './HelpSheet';
import { ModeSheet } from './ModeSheet';
import { MoreSheet } from './MoreSheet';
import { OptionsSheet } from './OptionsSheet';
import { ShareSheet } from './ShareSheet';
import '../../../components/cards.css';
import './sheets.css';

export { Marks } from '../../../components/stage/Marks';
export { Averages } from '../result/Averages';
export { SidePanel } from '../result/SidePanel';
export { ResultCard } from '../result/ResultCard';

const SHEETS = {
  modes: ModeSheet,
  help: HelpSheet,
  options: OptionsSheet,
  share: ShareSheet,
  challenge: ChallengeSheet,
};

export function PlaySheets({
  name,
  context,
  spilled,
}: {
  name: string;
  context: PlayContext;
  spilled: readonly Action[];
}): VNode {
  const Named = SHEETS[name as keyof typeof SHEETS];
  return Named ? <Named {...context} /> : <MoreSheet {...context} spilled={spilled} />;
}
