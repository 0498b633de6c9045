import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Poster } from '../../../app/progress/posters';
import * as t from '../../../locales/journey';
import { nameOfStation } from '../../../text/stations';
import { posterAddress } from '../../scenery/pictures';
import './posters.css';

export const nameOfPoster = ({ region, station }: Poster): string =>
  station ? nameOfStation(station) : t.region({ region });

/** A poster that the player has won, small. */
export function PosterButton({ poster, open }: { poster: Poster; open: () => void }): VNode {
  const address = useMemo(() => posterAddress(poster), [poster]);
  return (
    <button type="button" class="poster" aria-label={t.yourPoster({ name: nameOfPoster(poster) })} onClick={open}>
      <img src={address} alt="" loading="lazy" />
    </button>
  );
}
