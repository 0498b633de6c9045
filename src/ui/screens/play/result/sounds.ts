import { useEffect } from 'preact/hooks';
import type { Cue } from '../../../../core/contract/cue';
import { useLatest } from '../../../hooks';
import { useServices } from '../../../services';

/** As in `result.css`, where the stars land one after another. */
const FIRST_STAR_MS = 500;
const STAR_GAP_MS = 280;
const STAR_NOTES = [0, 2, 3];

export const STAMP: readonly Cue[] = [{ sound: 'stamp', start: 240 }];

export function cuesOfResult(isWon: boolean, stars: number): Cue[] {
  if (!isWon) return [{ sound: 'loss' }];
  const landings = STAR_NOTES.slice(0, stars).map(
    (rise, index): Cue => ({ sound: 'star', rise, start: FIRST_STAR_MS + index * STAR_GAP_MS }),
  );
  return [...landings, { sound: 'arrival', start: stars > 0 ? FIRST_STAR_MS + stars * STAR_GAP_MS : 100 }];
}

/** Plays the cues each time that `isDue` becomes true. */
export function useCues(isDue: boolean, cues: readonly Cue[]): void {
  const { playFeedback } = useServices();
  const latest = useLatest(cues);
  useEffect(() => (isDue ? playFeedback({ cues: latest.current }) : undefined), [isDue, latest, playFeedback]);
}
