import { isIos } from '../device/apple';

const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches || ('standalone' in navigator && navigator.standalone === true);

const isSafari = (): boolean => isIos() || /Macintosh.* Version\/.* Safari/.test(navigator.userAgent);

export const installsByHand = (): boolean => isIos() && !isInstalled();

export const mayEraseData = (): boolean => isSafari() && !isInstalled();
