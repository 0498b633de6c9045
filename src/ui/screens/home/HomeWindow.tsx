import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { lastLineIn, nextStopOn, type Overview, trainOf } from '../../../app/progress/overview';
import { localTime } from '../../../core/calendar';
import { optional } from '../../../core/optional';
import { useAfterPaint, useLoad } from '../../hooks';
import { loadScenery } from '../../parts';
import '../../scenery/frame.css';
import { useServices } from '../../services';
import { useToday } from '../../use-today';

type Part = Awaited<ReturnType<typeof loadScenery>>;

/** Home shows first, and does without it if it cannot be fetched. */
const load = async (_: unknown, isWanted: boolean): Promise<Part | undefined> =>
  isWanted ? optional(loadScenery()) : undefined;

/** The player's train where they were last, in the light of the hour, and any poster that they have hung. */
function Outside({ part, overview }: { part: Part; overview: Overview }): VNode {
  const { players, clock } = useServices();
  const { games } = overview;
  const { Scenery, vistaAt, lightAt, hungPoster } = part;
  // It renders again each minute.
  useToday();
  const light = lightAt(localTime(clock, clock.date()).getUTCHours());
  const line = lastLineIn(overview);
  const vista = { ...vistaAt({ line, number: nextStopOn(overview, line) }), light };
  const journeys = useMemo(() => games.map(({ progress }) => progress), [games]);
  const id = players.active.settings['app.view'];
  const poster = useMemo(() => hungPoster(id, journeys), [hungPoster, id, journeys]);
  return (
    <>
      <Scenery outlook={{ vista, train: trainOf(players.active, journeys) }} />
      {poster && <img class="hung" src={poster} alt="" />}
    </>
  );
}

export function HomeWindow({ overview }: { overview: Overview | undefined }): VNode {
  const { value: part } = useLoad(load, useAfterPaint(overview !== undefined));
  return <div class="window-frame">{part && overview && <Outside part={part} overview={overview} />}</div>;
}
