import type { Variant } from '../../core/contract/game';
import { formatScore } from '../../text/format';
import type { State } from './rules';

export function variantOf({ board, shapes, scoring, origin }: State): string {
  return origin === 'own' ? 'own' : `${board.width}x${board.height}-${shapes}-${scoring}-${origin}`;
}

const BY_SCORE = { measure: 'Score', better: 'higher', ranks: 'all', format: formatScore } as const;

export function variant(key: string): Variant {
  const match = /^(\d\d?)x(\d\d?)-(\d\d?)-(standard|classic)-(clearable|random)$/.exec(key);
  if (!match) return { ...BY_SCORE, name: 'Own board' };
  const [, width, height, shapes, scoring, origin] = match;
  const details = [
    `${shapes} shapes`,
    scoring === 'classic' && 'classic scoring',
    origin === 'random' && 'pure chance',
  ];
  return { ...BY_SCORE, name: `${width} × ${height}`, detail: details.filter(Boolean).join(', ') };
}
