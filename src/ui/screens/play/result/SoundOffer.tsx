import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { appPrefs } from '../../../../app/preferences';
import * as t from '../../../../locales/sheets';
import { Button } from '../../../components/Action';
import { useServices } from '../../../services';
import './sound-offer.css';

const SOUND = 'app.sound';
const OFFERED = 'app.soundOffered';

/** Shown once to each player, with their first win, unless they have already chosen. */
export function SoundOffer(): VNode | null {
  const { players, playFeedback } = useServices();
  const { settings } = players.active;
  const [isOffered] = useState(settings[SOUND] === undefined && settings[OFFERED] === undefined);
  useEffect(() => (isOffered ? players.setSettings({ [OFFERED]: 'yes' }) : undefined), [isOffered, players]);
  if (!isOffered) return null;
  const accept = (): void => {
    players.setSettings({ [SOUND]: 'on' });
    playFeedback({ cues: [{ sound: 'arrival' }] });
  };
  return (
    <p class="sound-offer" aria-live="polite" data-no-play>
      {appPrefs(settings).sound === 'on' ? t.soundIsOn() : <Button look="chip" label={t.offerSound()} act={accept} />}
    </p>
  );
}
