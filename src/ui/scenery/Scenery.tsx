import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Outlook } from '../../scenery/layers';
import { Panorama } from '../../scenery/panorama';

/** How far along its leg an arriving train is first seen, and how it slows to a stand. */
const APPROACH = 0.4;
const PULLING_IN = '1400ms cubic-bezier(0.2, 0.5, 0.3, 1)';

/** A view that fills the box that it is in. */
export function Scenery({ outlook, pullsIn = false }: { outlook: Outlook; pullsIn?: boolean }): VNode {
  const box = useRef<HTMLDivElement>(null);
  // An equal outlook must not be composed again.
  const text = JSON.stringify(outlook);
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    const element = box.current as HTMLElement;
    const isMoving = pullsIn && isFirst.current;
    const panorama = new Panorama(element, JSON.parse(text) as Outlook, isMoving ? APPROACH : 1);
    isFirst.current = false;
    if (isMoving) panorama.travelTo(1, PULLING_IN);
  }, [text, pullsIn]);
  return <div ref={box} aria-hidden="true" />;
}
