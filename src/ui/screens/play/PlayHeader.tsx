import type { VNode } from 'preact';
import type { Heading } from '../../../app/live/watcher';
import type { Route } from '../../../app/route';
import * as t from '../../../locales/app';
import { Header, Pill } from '../../components/Header';
import type { PlayContext } from './context';
import { Meter } from './Meter';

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
  const leave = (route: Route): void => (navigation.entry.isDetour ? navigation.back(route) : navigation.up(route));
  return (
    <Header title={loaded.name} back={up && (() => leave(up))}>
      {opens ? (
        <Pill of={opens.of} text={badge} open={() => navigation.openSheet(opens.sheet)} />
      ) : (
        <span class="pill stop-number">{badge}</span>
      )}
      <h2 class="goal">{goal}</h2>
      {meter && <Meter {...meter} />}
    </Header>
  );
}
