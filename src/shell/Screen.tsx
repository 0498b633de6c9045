import type { VNode } from 'preact';
import type { Route } from '../core/route';
import { Placeholder } from './parts/Page';
import { PlayScreen } from './play/PlayScreen';
import type { Place } from './state/navigation';

export const isPlayRoute = ({ screen }: Route): boolean =>
  screen === 'game' || screen === 'puzzle' || screen === 'play';

export function Screen({ place }: { place: Place }): VNode {
  const { route } = place;
  switch (route.screen) {
    case 'game':
    case 'puzzle':
    case 'play':
      return <PlayScreen place={place} />;
    default:
      return (
        <Placeholder
          title="Wrong platform"
          failure="There is nothing at this address. The link may have been cut short."
        />
      );
  }
}
