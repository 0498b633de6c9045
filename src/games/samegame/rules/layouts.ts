import type { Size } from '../../../core/cell';
import type { Prefs } from '../../../core/contract/options';

export interface Layout extends Size {
  readonly shapes: number;
}

/** By mode, as dealt on an upright screen. A sideways one gets them turned. */
export const LAYOUTS: Readonly<Record<string, Layout>> = {
  small: { width: 6, height: 8, shapes: 3 },
  medium: { width: 8, height: 10, shapes: 4 },
  regular: { width: 10, height: 14, shapes: 4 },
  large: { width: 12, height: 18, shapes: 4 },
  tournament: { width: 15, height: 15, shapes: 5 },
};

export function layoutIn(prefs: Prefs, screen: 'upright' | 'sideways'): Layout {
  if (prefs.mode === 'custom')
    return { width: Number(prefs.width), height: Number(prefs.height), shapes: Number(prefs.shapes) };
  const layout = LAYOUTS[prefs.mode] ?? LAYOUTS.regular;
  return screen === 'upright' ? layout : { ...layout, width: layout.height, height: layout.width };
}
