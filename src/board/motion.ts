let reducedMotion: MediaQueryList | undefined;

export const prefersStillness = (): boolean =>
  (reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
