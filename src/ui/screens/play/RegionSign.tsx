import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { regionOf } from '../../../core/contract/journey';
import type { Station } from '../../../core/stations';
import * as t from '../../../locales/journey';
import { paintOfLine } from '../../../scenery/lines';
import { useServices } from '../../services';
import './window.css';

const SHOWN_MS = 4000;

/** Announces a region for a moment, at its first stop. */
export function RegionSign({ station: { line, number } }: { station: Station }): VNode | null {
  const { clock } = useServices();
  const [isOver, setOver] = useState(false);
  useEffect(() => clock.after(SHOWN_MS, () => setOver(true)), [clock]);
  if (isOver) return null;
  const region = regionOf(number);
  return (
    <p class="region-sign" style={{ background: paintOfLine(line) }} aria-live="polite">
      <span>{t.entering({ region })}</span>
      <span>{t.region({ region })}</span>
    </p>
  );
}
