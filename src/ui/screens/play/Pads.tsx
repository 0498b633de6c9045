import type { VNode } from 'preact';
import type { Pad } from '../../../core/contract/controls';
import { Icon } from '../../components/Icon';
import './pads.css';

/** In two halves, which go to either side of the board on a sideways screen: one for each thumb. */
export function Pads({ pads }: { pads: readonly Pad[] }): VNode | null {
  if (pads.length === 0) return null;
  const groups = [0, 1].map((thumb) =>
    pads.filter(({ place }, index) => thumb === (place?.thumb ?? Number(index >= pads.length / 2))),
  );
  const isPlaced = pads[0].place !== undefined;
  return (
    <div class="pads">
      {groups.map((group, index) => (
        <div key={index} class={isPlaced ? 'keys cluster' : 'keys'} style={isPlaced ? {} : { flexGrow: group.length }}>
          {group.map(({ id, label, icon, primary, place }) => (
            <button
              key={id}
              type="button"
              class={primary ? 'key primary' : 'key'}
              style={place && { gridArea: `${place.y + 1} / ${place.x + 1}` }}
              data-pad={id}
            >
              <Icon path={icon} />
              <span>{label}</span>
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
