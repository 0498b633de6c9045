import type { VNode } from 'preact';
import type { Heading } from '../../../app/live/watcher';
import type { Route } from '../../../app/route';
import { STOPS_IN_REGION } from '../../../core/contract/journey';
import * as t from '../../../locales/app';
import { Header, Pill } from '../../components/Header';
import { lazy } from '../../components/lazy';
import { loadLater } from '../../parts';
import type { PlayContext } from './context';
import { Meter } from './Meter';

const RegionSign = lazy(async () => (await loadLater()).RegionSign);

export function PlayHeader({ context, heading }: { context: PlayContext; heading: Heading | undefined }): VNode {
  const { services, loaded, saved, kind } = context;
  const { navigation } = services;
  if (!heading) {
    const mode = kind.title?.(saved.summary) ?? saved.variant.name;
    return (
      <Header title={loaded.name}>
        <Pill of={t.mode()} text={mode} open={() => navigation.openSheet('modes')} />
      </Header>
    );
  }
  const { goal, badge, opens, up, meter } = heading;
  const station = kind.station?.(saved.summary);
  const isEntering = station && station.number % STOPS_IN_REGION === 1 && context.live.summary.value.length === 0;
  const leave = (route: Route): void => (navigation.entry.isDetour ? navigation.back(route) : navigation.up(route));
  return (
    <Header title={loaded.name} back={up && (() => leave(up))}>
      <Pill of={opens?.of ?? t.mode()} text={badge} open={() => navigation.openSheet(opens?.sheet ?? 'modes')} />
      <h2 class="goal">{goal}</h2>
      {meter && <Meter {...meter}>{isEntering && <RegionSign key={saved.id} station={station} />}</Meter>}
    </Header>
  );
}
