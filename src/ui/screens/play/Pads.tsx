import type { VNode } from 'preact';
import type { Pad } from '../../../core/contract/controls';
import { Icon } from '../../components/Icon';

/** In two halves, which go to either side of the board on a sideways screen: one for each thumb. */
export function Pads({ pads }: { pads: readonly Pad[] }): VNode | null {
  if (pads.length === 0) return null;
  const half = Math.ceil(pads.length / 2);
  return (
    <div class="pads">
      {[pads.slice(0, half), pads.slice(half)].map((group, index) => (
        <div key={index} class="keys" style={{ flexGrow: group.length }}>
          {group.map(({ id, label, icon, primary }) => (
            <button key={id} type="button" class={primary ? 'key primary' : 'key'} data-pad={id}>
              <Icon path={icon} />
              <span>{label}</span>
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
