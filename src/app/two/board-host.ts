import type { ByTurns, Race } from '../../core/contract/duo';
import type { Prefs } from '../../core/contract/options';
import type { App } from '../app';
import { hostFor } from '../live/live-play';
import type { ControllerHost } from '../live/play-controller';

/** The options that a round sets, whatever the player has chosen. A nudge would be help for one side. */
export const fixedPrefs = (way: ByTurns | Race): Prefs => ({ nudge: 'off', ...way.prefs });

export function boardHost(app: App, game: string, way: ByTurns | Race): ControllerHost {
  const host = hostFor(app, game, way.board);
  return { ...host, prefs: () => ({ ...host.prefs(), ...fixedPrefs(way) }) };
}
