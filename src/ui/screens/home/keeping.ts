import { useEffect } from 'preact/hooks';
import { askToPersist } from '../../../platform/storage/persistence';
import { useServices } from '../../services';

/** Asks the browser, once, to keep the data for good, when there is something to keep and no game to interrupt. */
export function useKeeping(isWorthKeeping: boolean): void {
  const { roster, clock } = useServices();
  useEffect(() => {
    if (!isWorthKeeping || roster.meta.value.askedToPersist !== undefined) return;
    roster.note('askedToPersist', clock.date());
    void askToPersist();
  }, [isWorthKeeping]);
}
