import type { Journey, StarProgress } from '../../core/contract/journey';

/** A stretch of the meter, which ends in one star, or in several that are earned together. */
interface Stretch extends StarProgress {
  readonly stars: number;
  readonly isEarned: boolean;
}

export interface StarMeter {
  readonly stretches: readonly Stretch[];
  /** What the stars take, for screen readers. */
  readonly label: string;
}

interface Try {
  readonly state: unknown;
  readonly start: unknown;
  readonly marks: readonly number[];
  readonly isHinted: boolean;
  /** Given once the play has ended, or is known to be lost. */
  readonly earned: number | undefined;
}

export function starMeterOf(journey: Journey, { state, start, marks, isHinted, earned }: Try): StarMeter {
  const stretches: Stretch[] = [];
  const add = (progress: StarProgress | undefined, index: number): void => {
    const last = stretches.at(-1);
    if (last && (!progress || marks[index - 1] === marks[index - 2])) {
      stretches[stretches.length - 1] = { ...last, stars: last.stars + 1 };
      return;
    }
    const isEarned = earned !== undefined && index < earned;
    const isLost = !isEarned && (earned !== undefined || (index > 0 && isHinted) || progress?.isLost === true);
    const filled = isEarned ? 1 : Math.max(0, Math.min(1, progress?.part ?? 0));
    stretches.push({ ...progress, part: isLost ? 0 : filled, isEarned, isLost, stars: 1 });
  };
  const goal = { part: journey.goalPart(state, start) };
  // A hint costs the stars that would have come with the goal, so they get a stretch of their own.
  const towards = (mark: number): StarProgress | undefined =>
    journey.towardsMark(state, mark, start) ?? (isHinted ? goal : undefined);
  [goal, ...marks.map(towards)].forEach(add);
  const sentences = marks.map((mark, index) => journey.formatMark(start, mark, index === 0 ? 2 : 3));
  return { stretches, label: sentences.slice(marks[0] === marks[1] ? 1 : 0).join(' ') };
}
