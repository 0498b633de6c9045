import { PLAY_ICONS } from './Icon';

export const ICONS = {
  ...PLAY_ICONS,
  forward: 'M9 5l7 7-7 7',
  check: 'M5 13l4.5 4.5L19 7',
  speed: 'M4 6l7 6-7 6zM13 6l7 6-7 6z',
  help: 'M9 9a3 3 0 114.5 2.6c-1 .6-1.5 1.2-1.5 2.4M12 18v.1',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v7h14v-7',
  review: 'M4 4v16h16M8 15l3.5-5 3 3L19 7',
  watch: 'M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5',
  rewind: 'M11 6l-7 6 7 6zM20 6l-7 6 7 6z',
  edit: 'M4 20l1-4.5L16 4.5 19.5 8l-11 11z',
  options: 'M4 8h16M4 16h16M9 5v6M15 13v6',
  stats: 'M6 19v-7M12 19V5M18 19V9',
  passport: 'M6 3.5h12v17H6zM12 7.5a3 3 0 100 6 3 3 0 000-6M9.5 17h5',
  history: 'M12 4a8 8 0 100 16 8 8 0 000-16M12 8v4l3 2',
  player: 'M12 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7M5 20a7 6 0 0114 0',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  link: 'M10 14l4-4M8.5 11l-3 3a3.2 3.2 0 004.5 4.5l3-3M15.5 13l3-3A3.2 3.2 0 0014 5.5l-3 3',
  download: 'M12 4v11M8 11l4 4 4-4M5 20h14',
  bin: 'M5 7h14M9.5 7V4h5v3M7 7l1 13h8l1-13',
} as const;
