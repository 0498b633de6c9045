import type { VNode } from 'preact';
import type { Heading, Lives } from '../../../app/live/watcher';
import type { Route } from '../../../app/route';
import { STOPS_IN_REGION } from '../../../core/contract/journey';
import * as t from '../../../locales/app';
import { Header, Pill } from '../../components/Header';
import { lazy } from '../../components/lazy';
import { loadLater } from '../../parts';
import type { PlayContext } from './context';
import { Meter } from './Meter';

const RegionSign = lazy(async () => (await loadLater()).RegionSign);

interface Props {
  readonly context: PlayContext;
  readonly heading: Heading | undefined;
}

const LivesLine = ({ left, of, label, note }: Lives): VNode => (
  <p class="lives">
    <span role="img" aria-label={label}>
      {Array.from({ length: of }, (_, index) => (
        <i key={index} class={index < left ? 'left' : undefined} />
      ))}
    </span>
    {note}
  </p>
);

function WayPill({ context, heading }: Props): VNode {
  const { services, saved, kind, intro } = context;
  const opens = intro.escort ? { sheet: 'ride', of: t.mode() } : heading?.opens;
  const text = intro.escort?.badge ?? heading?.badge ?? kind.title?.(saved.summary) ?? saved.variant.name;
  return (
    <Pill of={opens?.of ?? t.mode()} text={text} open={() => services.navigation.openSheet(opens?.sheet ?? 'modes')} />
  );
}

export function PlayHeader({ context, heading }: Props): VNode {
  const { services, loaded, saved, kind, intro } = context;
  const { navigation } = services;
  const { goal, meter, lives } = heading ?? {};
  const up = intro.escort ? undefined : heading?.up;
  const station = kind.station?.(saved.summary);
  const isEntering = station && station.number % STOPS_IN_REGION === 1 && context.live.summary.value.length === 0;
  const leave = (route: Route): void => (navigation.entry.isDetour ? navigation.back(route) : navigation.up(route));
  return (
    <Header title={loaded.name} back={up && (() => leave(up))}>
      <WayPill context={context} heading={heading} />
      {heading && <h2 class="goal">{goal}</h2>}
      {meter && <Meter {...meter}>{isEntering && <RegionSign key={saved.id} station={station} />}</Meter>}
      {lives && <LivesLine {...lives} />}
    </Header>
  );
}
