// The player's train, which their stars in all games add to.

const CARRIAGES = [
  { name: 'coach', stars: 0 },
  { name: 'mail', stars: 6 },
  { name: 'diner', stars: 25 },
  { name: 'sleeper', stars: 90 },
  { name: 'dome', stars: 270 },
  { name: 'saloon', stars: 540 },
] as const;

/** The fourth comes with as many stars as a whole line has, and the last with every one. */
const LIVERIES = [
  { name: 'red', stars: 0 },
  { name: 'green', stars: 50 },
  { name: 'blue', stars: 130 },
  { name: 'cream', stars: 180 },
  { name: 'plum', stars: 390 },
  { name: 'black', stars: 720 },
  { name: 'gold', stars: 900 },
] as const;

type Carriage = (typeof CARRIAGES)[number]['name'];
export type Livery = (typeof LIVERIES)[number]['name'];

export interface Reward {
  readonly name: Carriage | Livery;
  /** How many earn it. */
  readonly stars: number;
}

export interface Train {
  /** From the engine back. */
  readonly carriages: readonly Carriage[];
  readonly livery: Livery;
}

const REWARDS: readonly Reward[] = [...CARRIAGES, ...LIVERIES].sort((a, b) => a.stars - b.stars);

export const liveriesFor = (total: number): Livery[] =>
  LIVERIES.filter(({ stars }) => stars <= total).map(({ name }) => name);

/** It wears the chosen livery if that has been earned, and otherwise the latest. */
export function trainFor(total: number, chosen?: string): Train {
  const liveries = liveriesFor(total);
  return {
    carriages: CARRIAGES.filter(({ stars }) => stars <= total).map(({ name }) => name),
    livery: liveries.find((name) => name === chosen) ?? liveries[liveries.length - 1],
  };
}

export const nextReward = (total: number): Reward | undefined => REWARDS.find(({ stars }) => stars > total);
