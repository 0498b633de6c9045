import { useEffect, useState } from 'preact/hooks';
import { useLatest } from '../../../hooks';
import { useServices } from '../../../services';

/** The train has stopped, and the stars have landed. */
const AFTER_ARRIVAL_MS = 2200;

/** Opens a new poster once the train is in. Until then it returns what opens it at once, for a player who will not wait. */
export function useUnveiling(isNew: boolean): (() => void) | undefined {
  const { clock, navigation, playFeedback } = useServices();
  const [wasSeen, setSeen] = useState(false);
  const sheet = navigation.sheet.value;
  const isWaiting = isNew && !wasSeen && sheet === undefined;
  const unveil = (): void => {
    playFeedback({ cues: [{ sound: 'birdsong' }, { sound: 'stamp', start: 900 }] });
    navigation.openSheet('poster');
  };
  const latest = useLatest(unveil);
  useEffect(() => (sheet === 'poster' ? setSeen(true) : undefined), [sheet]);
  useEffect(
    () => (isWaiting ? clock.after(AFTER_ARRIVAL_MS, () => latest.current()) : undefined),
    [clock, isWaiting, latest],
  );
  return isWaiting ? unveil : undefined;
}
