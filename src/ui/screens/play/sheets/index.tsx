import type { VNode } from 'preact';
import type { Action } from '../../../components/Action';
import type { PlayContext } from '../context';
import { ChallengeSheet } from './ChallengeSheet';
import { HelpSheet } from './HelpSheet';
import { ModeSheet } from './ModeSheet';
import { MoreSheet } from './MoreSheet';
import { OptionsSheet } from './OptionsSheet';
import { RideSheet } from './RideSheet';
import { ShareSheet } from './ShareSheet';
import { TrainingSheet } from './TrainingSheet';
import '../../../components/cards.css';
import './sheets.css';

const SHEETS = {
  modes: ModeSheet,
  help: HelpSheet,
  options: OptionsSheet,
  share: ShareSheet,
  challenge: ChallengeSheet,
  training: TrainingSheet,
  ride: RideSheet,
};

export function PlaySheets({
  name,
  context,
  spilled,
}: {
  name: string;
  context: PlayContext;
  spilled: readonly Action[];
}): VNode | null {
  // The result card shows that one.
  if (name === 'poster') return null;
  const Named = SHEETS[name as keyof typeof SHEETS];
  return Named ? <Named {...context} /> : <MoreSheet {...context} spilled={spilled} />;
}
