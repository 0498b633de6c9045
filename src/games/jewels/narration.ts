import type { Cue } from '../../core/contract/controls';
import type { Narration } from '../../core/contract/game';
import { counted, formatCount } from '../../text/format';
import { isTimed, scoreAt, swapLimit } from './rules/modes';
import { nameOf } from './rules/notation';
import type { JewelsEvent, State, WaveEvent } from './rules/state';
import type { Burst } from './rules/wave';
import { powerName, stationName } from './words';

const BURST_WORDS: Record<Burst['shape'], string> = {
  blast: 'Blast',
  cross: 'Cross',
  prism: 'Prism',
  bigBlast: 'Double blast',
  wideCross: 'Triple cross',
  star: 'Star',
  everything: 'The whole board',
};

const has = (events: readonly JewelsEvent[], kind: JewelsEvent['kind']): boolean =>
  events.some((event) => event.kind === kind);

const lastWave = (events: readonly JewelsEvent[]): WaveEvent | undefined =>
  events.findLast((event) => event.kind === 'wave');

function narrateWave({ multiplier, points, bursts, specials }: WaveEvent): Narration {
  const name = multiplier > 1 ? `Cascade × ${multiplier}` : bursts[0] ? BURST_WORDS[bursts[0].shape] : 'Match';
  const made = specials.map(({ jewel, cell }) => ` A ${powerName(jewel)} at ${nameOf(cell)}.`).join('');
  return { text: `${name}: +${formatCount(points * multiplier)}.${made}` };
}

function standing({ config, score, level, swaps, phase }: State): string {
  const left = swapLimit(config) - swaps;
  const ahead =
    left < Infinity
      ? `${counted(left, 'swap')} left`
      : `${formatCount(scoreAt(config, level) - score)} to ${stationName(level)}`;
  return `Score ${formatCount(score)}.${phase === 'open' ? ` ${ahead}.` : ''}`;
}

function arrival({ config, level }: State): string {
  const next = isTimed(config) ? ` Level ${level} starts with your next swap.` : '';
  return `Arrived at ${stationName(level - 1)}.${next}`;
}

function summary(state: State): string {
  const { turn, level, deadline, score } = state;
  if (level > turn.level && deadline === undefined) return arrival(state);
  return `${turn.multiplier > 1 ? `Cascade × ${turn.multiplier}: ` : ''}${formatCount(score - turn.score)} points.`;
}

export function narrate(events: readonly JewelsEvent[], state: State): Narration | undefined {
  if (has(events, 'shuffle'))
    return { text: 'No swaps were left, so the jewels were reshuffled.', detail: standing(state) };
  if (has(events, 'timeUp'))
    return { text: state.phase === 'closing' ? 'Time is up. This cascade still counts.' : 'Time is up.' };
  if (has(events, 'settle')) return { text: summary(state), detail: standing(state) };
  if (has(events, 'arrive')) return { text: arrival(state) };
  const wave = lastWave(events);
  return wave && narrateWave(wave);
}

export function cue(events: readonly JewelsEvent[]): Cue | undefined {
  if (has(events, 'arrive')) return { name: 'advance' };
  if (has(events, 'shuffle')) return { name: 'move' };
  const wave = lastWave(events);
  return wave && { name: wave.bursts.length > 0 ? 'blast' : 'clear', rise: wave.multiplier - 1 };
}

export function ending({ config, level, score, swaps, longestCascade }: State): { title: string; text: string } {
  const cascade = longestCascade > 1 ? ` Longest cascade: × ${longestCascade}.` : '';
  if (isTimed(config)) {
    const short = formatCount(scoreAt(config, level) - score);
    return { title: 'Out of time', text: `Level ${level}, ${short} short of ${stationName(level)}.${cascade}` };
  }
  const tally = `${formatCount(score)} points in ${counted(swaps, 'swap')}.${cascade}`;
  if (config.mode === 'daily')
    return { title: score >= config.target ? 'Target reached' : 'Short of the target', text: tally };
  return { title: config.mode === 'relaxed' ? 'End of the line' : 'Thirty moves made', text: tally };
}
