import type { VNode } from 'preact';

/** Path data, stroked in a 24 × 24 box. These are all that a first board needs; `icons.ts` adds the rest. */
export const PLAY_ICONS = {
  back: 'M15 5l-7 7 7 7',
  down: 'M7 10l5 5 5-5',
  close: 'M6 6l12 12M18 6L6 18',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 010 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4',
  hint: 'M9.5 20.5h5M9 17v-2.2a6 6 0 116 0V17z',
  restart: 'M4.5 4v5h5M4.8 9A8 8 0 114 13',
  plus: 'M12 5v14M5 12h14',
  more: 'M5 11.5v1M12 11.5v1M19 11.5v1M4.5 12h1M11.5 12h1M18.5 12h1',
  pause: 'M8.5 5v14M15.5 5v14',
  skip: 'M6 6l9 6-9 6zM18 6v12',
  play: 'M8 5v14l11-7z',
} as const;

export const Icon = ({ path }: { path: string }): VNode => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} />
  </svg>
);
