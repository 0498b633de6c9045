import type { Game } from '../../core/contract/game';
import type { KindName } from '../../core/records/kind-rules';
import type { Summary } from '../../core/records/summary-schema';
import { loadGame } from '../games';
import type { Route } from '../route';
import { challenge } from './challenge';
import { daily } from './daily';
import type { Kind } from './kind';
import { match } from './match';
import { ordinary } from './ordinary';
import { practice } from './practice';
import { puzzle } from './puzzle';
import { round } from './round';
import { stop } from './stop';

/** A kind that can be stored does not compile until it is listed here. */
const KINDS: Readonly<Record<KindName, Kind>> = { ordinary, practice, daily, challenge, match, stop, puzzle, round };

export const kindOf = ({ occasion }: Pick<Summary, 'occasion'>): Kind => KINDS[occasion.kind];

export const loadGameOf = (play: Pick<Summary, 'game' | 'occasion'>): Promise<Game> =>
  kindOf(play).loadGame?.(play) ?? loadGame(play.game);

/** The kind whose own address this is, if any. */
export const kindAt = ({ screen }: Route): Kind | undefined =>
  Object.values(KINDS).find((kind) => kind.screen === screen);

export const routeOf = (play: Summary): Route => kindOf(play).routeOf?.(play) ?? { screen: 'play', id: play.id };
