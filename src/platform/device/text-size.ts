import { isIos } from './apple';

/** In CSS pixels, at the system's usual setting. */
const USUAL_BODY_SIZE = 17;

/** iOS tells its text size only through a font of its own. Elsewhere, `text-scale` in the page's head asks for it. */
export function followSystemTextSize(): void {
  if (!isIos()) return;
  const probe = document.body.appendChild(Object.assign(document.createElement('div'), { hidden: true }));
  Object.assign(probe.style, { fontSize: `${USUAL_BODY_SIZE}px`, font: '-apple-system-body' });
  const measure = (): void => {
    const scale = Number.parseFloat(getComputedStyle(probe).fontSize) / USUAL_BODY_SIZE;
    document.documentElement.style.setProperty('--system-text-size', `${scale * 100}%`);
  };
  measure();
  document.addEventListener('visibilitychange', measure);
}
