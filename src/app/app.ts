import type { Clock } from '../core/clock';
import type { Feedback } from '../core/contract/cue';
import type { WorkerClient } from '../platform/device/worker-client';
import type { Database } from '../platform/storage/database';
import { Journal } from '../platform/storage/journal';
import type { Tabs } from '../platform/storage/tabs';
import { PlayRepository } from './plays/play-repository';
import { PlayerRepository } from './people/player-repository';

/** The outside world, which `main.ts` supplies and tests replace. */
interface Environment {
  /** Changes whenever the sources do. */
  readonly build: string;
  readonly clock: Clock;
  readonly database: Database;
  readonly tabs: Tabs;
  /**
   * Resolves when the first words have come. The players are read meanwhile, but a new one cannot be named until then.
   */
  readonly words?: Promise<void>;
  readonly worker: WorkerClient;
  isUpright(): boolean;
  readonly playFeedback: (feedback: Feedback) => void;
}

/** What every use case is given. */
export interface App extends Environment {
  readonly journal: Journal;
  readonly players: PlayerRepository;
  readonly plays: PlayRepository;
}

export async function openApp(environment: Environment): Promise<App> {
  const storage = { ...environment, journal: new Journal(environment.database, environment.clock) };
  const players = new PlayerRepository(storage);
  await players.load(environment.words);
  return { ...storage, players, plays: new PlayRepository(storage, players, environment.build) };
}
