import { ridesOf, SPEEDS } from '../support/riders';

const RIDES = 1000;
const MINUTES = [5, 10, 15, 30];

const percent = (part) => `${Math.round(100 * part)}%`;

export function run(report) {
  for (const isNewcomer of [false, true]) {
    for (const [name, speed] of Object.entries(SPEEDS)) {
      const results = MINUTES.map((minutes) => ridesOf(minutes, speed, isNewcomer, RIDES));
      const legs = results.flatMap(({ rides }) => rides.flatMap(({ dealt }) => dealt));
      const fillers = percent(legs.filter(({ kind }) => kind === 'puzzle').length / legs.length);
      report(
        `A ${name} ${isNewcomer ? 'newcomer' : 'player'} arrives within a fifth of ${MINUTES.join(', ')} minutes`,
        `${results.map(({ onTime }) => percent(onTime)).join(', ')}; ${fillers} of puzzles only fill a gap`,
        results.every(({ onTime }) => onTime >= 0.9),
      );
    }
  }
}
