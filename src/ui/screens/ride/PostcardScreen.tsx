import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { GAMES } from '../../../app/game-list';
import { journeysOf, trainOf } from '../../../app/progress/overview';
import { routeOfRide } from '../../../app/ride/state';
import type { Postcard } from '../../../core/records/summary-schema';
import { fail } from '../../../core/result';
import type { Train } from '../../../core/results/train';
import { stars as starCount } from '../../../locales/home';
import * as t from '../../../locales/ride';
import { handOver } from '../../../platform/device/sharing';
import { vistaOfPostcard } from '../../../scenery/vista';
import { ActionList, Button } from '../../components/Action';
import { Header } from '../../components/Header';
import { ICONS } from '../../components/icons';
import { Placeholder } from '../../components/Page';
import { type LoadContext, useLoad } from '../../hooks';
import { idOfPostcard } from '../../scenery/pictures';
import { Scenery } from '../../scenery/Scenery';
import { reportTo, useServices } from '../../services';
import { usePictureGames } from '../passport/use-picture-games';
import { useCues } from '../play/result/sounds';
import { useSkipping } from '../play/result/use-skipping';
import { pictureFileOf, placeOf, postmarkOf, viewOf } from './postcard';
import './ride.css';

/** A postcard that is opened this soon is an arrival. */
const FRESH_MS = 3000;
const CUES = [{ sound: 'whistle' }, { sound: 'arrival', start: 1100 }, { sound: 'stamp', start: 2300 }] as const;

interface Arrived {
  readonly postcard: Postcard;
  readonly train: Train;
  readonly isFresh: boolean;
}

async function load(context: LoadContext, id: string): Promise<Arrived> {
  const { plays, players, clock } = context;
  const record = await plays.findRecord(id);
  const postcard = (record?.ok && record.value.summary.postcard) || fail('noPostcard');
  const isFresh = Math.abs(clock.date() - postcard.at) < FRESH_MS;
  return { postcard, isFresh, train: trainOf(players.active, await journeysOf(context, players.active.id)) };
}

/** The train pulls in, and then the postcard drops over it. */
function Card({ postcard, train, isFresh }: Arrived): VNode {
  const view = useMemo(() => viewOf(postcard), [postcard]);
  useSkipping('.postcard-wall');
  useCues(isFresh, CUES);
  return (
    <div class={isFresh ? 'postcard-wall arriving' : 'postcard-wall'}>
      {isFresh && (
        <div class="pulling-in">
          <Scenery pullsIn outlook={{ vista: vistaOfPostcard(postcard), train, end: 'station' }} />
        </div>
      )}
      <figure>
        <img src={view} alt="" />
        <figcaption>
          <strong>{placeOf(postcard)}</strong> {postmarkOf(postcard)}
        </figcaption>
      </figure>
    </div>
  );
}

function Deeds({ stars }: Postcard): VNode {
  return (
    <ul class="ride-deeds">
      {GAMES.filter(({ id }) => id in stars).map(({ id, name, icon }) => (
        <li key={id}>
          <img src={icon} alt={name()} />
          {stars[id] > 0 && starCount({ stars: stars[id] })}
        </li>
      ))}
    </ul>
  );
}

function Actions({ postcard, isFresh, leave }: Arrived & { leave: () => void }): VNode {
  const services = useServices();
  const { navigation, players } = services;
  const [handover, setHandover] = useState('');
  const games = usePictureGames(idOfPostcard(postcard));
  const send = async (): Promise<void> => setHandover(await handOver([await pictureFileOf(postcard)]));
  const actions = [
    { label: t.send(), icon: ICONS.share, once: true, act: () => void send().catch(reportTo(services)) },
    ...(isFresh ? [{ label: t.anotherRide(), act: () => navigation.replace(routeOfRide(players.active)) }] : games),
  ];
  return (
    <div class="ride-close">
      {isFresh && <h2>{t.arrived()}</h2>}
      <p role="status">
        {handover === 'downloaded' || handover === 'blocked'
          ? t.handover({ handover })
          : t.summary({ puzzles: postcard.puzzles, minutes: Math.max(1, Math.round(postcard.seconds / 60)) })}
      </p>
      <Deeds {...postcard} />
      <ActionList class="ride-actions" actions={actions} />
      <Button label={t.done()} primary act={leave} />
    </div>
  );
}

export function PostcardScreen({ id }: { id: string }): VNode {
  const { navigation } = useServices();
  const { value, failure } = useLoad(load, id);
  const back = navigation.backTo({ screen: 'passport' });
  if (!value) return <Placeholder title={t.postcard()} back={back} failure={failure} />;
  return (
    <main class="page postcard-page">
      <Header title={t.postcard()} back={back} />
      <Card {...value} />
      <Actions {...value} leave={back ?? (() => navigation.up({ screen: 'home' }))} />
    </main>
  );
}
