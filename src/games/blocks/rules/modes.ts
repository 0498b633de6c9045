export type ModeId = 'marathon' | 'classic' | 'sprint' | 'zen' | 'daily';

export interface ModeConfig {
  readonly name: string;
  /** Microseconds a row, for each level. With none, a piece waits until it is dropped. */
  readonly gravity: readonly number[];
  readonly previews: number;
  /** Plain play has no hold, and scores only for lines. */
  readonly style: 'plain' | 'modern';
  readonly goal: 'points' | 'lines' | 'rubble';
}

export const SPRINT_LINES = 40;
export const LINES_A_LEVEL = 10;

const CLASSIC_GRAVITY = [400_000, 320_000, 240_000, 200_000, 160_000];

const MARATHON_GRAVITY = [
  1_000_000, 793_000, 617_800, 472_730, 355_200, 262_000, 189_680, 134_730, 93_880, 64_150, 42_980, 28_220, 18_150,
  11_440, 7060, 4260, 2520, 1460, 820, 460,
];

export const MODES: Readonly<Record<ModeId, ModeConfig>> = {
  marathon: { name: 'Marathon', gravity: MARATHON_GRAVITY, previews: 3, style: 'modern', goal: 'points' },
  classic: { name: 'Classic', gravity: CLASSIC_GRAVITY, previews: 1, style: 'plain', goal: 'points' },
  sprint: { name: 'Sprint', gravity: [MARATHON_GRAVITY[0]], previews: 3, style: 'modern', goal: 'lines' },
  zen: { name: 'Zen', gravity: [], previews: 3, style: 'modern', goal: 'points' },
  daily: { name: 'Dig', gravity: [], previews: 3, style: 'modern', goal: 'rubble' },
};

export const isMode = (text: string): text is ModeId => Object.hasOwn(MODES, text);
