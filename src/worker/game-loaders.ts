import type { Coach, Dealer, Prepare } from '../core/contract/coach';
import type { StopMaker } from '../core/contract/stop-maker';
import type { Trainer } from '../core/contract/training';

type Loaders<Part> = Record<string, () => Promise<Part>>;

// Apart, so that opening a daily fetches its dealer and not its solver.
const dealers = import.meta.glob<Dealer>('../games/*/deal.ts', { import: 'dealer' });
const dailyDealers = import.meta.glob<Dealer>('../games/*/daily.ts', { import: 'dealer' });
const coaches = import.meta.glob<Coach>('../games/*/coach/index.ts', { import: 'coach' });
const preparers = import.meta.glob<Prepare>('../games/*/coach/prepare.ts', { import: 'prepare' });
const makers = import.meta.glob<StopMaker>('../games/*/stops/maker.ts', { import: 'maker' });
const trainers = import.meta.glob<Trainer>('../games/*/coach/training.ts', { import: 'trainer' });

function load<Part>(loaders: Loaders<Part>, path: string): Promise<Part> {
  if (!Object.hasOwn(loaders, path)) return Promise.reject(new Error('There is no such game.'));
  return loaders[path]();
}

export function loadDealer(game: string): Promise<Dealer> {
  const daily = `../games/${game}/daily.ts`;
  return daily in dailyDealers ? load(dailyDealers, daily) : load(dealers, `../games/${game}/deal.ts`);
}

export const loadMaker = (game: string): Promise<StopMaker> => load(makers, `../games/${game}/stops/maker.ts`);
export const loadTrainer = (game: string): Promise<Trainer> => load(trainers, `../games/${game}/coach/training.ts`);
export const loadPrepare = (game: string): Promise<Prepare> => load(preparers, `../games/${game}/coach/prepare.ts`);
export const loadCoach = (game: string): Promise<Coach> => load(coaches, `../games/${game}/coach/index.ts`);
