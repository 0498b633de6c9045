import type { Player } from '../records/player';
import type { PlayRecord } from '../records/restore';
import type { ChallengeResult } from '../records/summary';
import type { BackupPhoto } from './backup';

/** All that a device or a backup holds, checked. */
export interface UserData {
  readonly players: readonly Player[];
  readonly plays: readonly PlayRecord[];
  readonly duels: readonly ChallengeResult[];
  readonly photos: readonly BackupPhoto[];
}

export interface LocalUserData extends UserData {
  /** Damaged plays too, which nothing may overwrite. */
  readonly playIds: ReadonlySet<string>;
}
