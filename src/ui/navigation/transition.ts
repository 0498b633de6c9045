import { prefersStillness } from '../../board/motion';
import type { Navigation } from './navigation';
import { keyOf } from './Screen';
import './transition.css';

/**
 * Runs a render that changes the screen. The browser keeps a picture of the old one, which slides out while the new one,
 * live from its first frame, slides in. A browser without view transitions shows only the way in.
 */
function changeScreen(render: () => void, way: 'on' | 'back'): void {
  const old = document.querySelector('main');
  const arrive = (): void => {
    document.documentElement.dataset.way = way;
    old?.style.removeProperty('view-transition-name');
    render();
  };
  if (!old || !document.startViewTransition || prefersStillness()) return arrive();
  old.style.viewTransitionName = 'leaving';
  // It is rejected when a quick player's next screen cuts it short.
  document.startViewTransition(arrive).ready.catch(() => undefined);
}

/** Returns what runs each of Preact's renders, as a transition if it brings another screen. */
export function withTransitions(navigation: Navigation): (render: () => void) => void {
  const screenNow = (): { key: string; depth: number } => ({
    key: keyOf(navigation.place.peek().route),
    depth: navigation.entry.trail?.length ?? 0,
  });
  let shown = screenNow();
  return (render) => {
    const last = shown;
    shown = screenNow();
    if (shown.key === last.key) render();
    else changeScreen(render, shown.depth < last.depth ? 'back' : 'on');
  };
}
