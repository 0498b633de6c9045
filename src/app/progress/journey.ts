import type { Journey } from '../../core/contract/journey';
import { type Progress, progressOf } from '../../core/results/progress';
import type { App } from '../app';
import { loadExtras } from '../games';
import { finishesOf } from './results';

export const loadJourney = async (game: string): Promise<Journey> => (await loadExtras(game)).journey;

export const progressIn = async (app: App, game: string, player: string): Promise<Progress> =>
  progressOf(await finishesOf(app, game, player));
