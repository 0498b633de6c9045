import type { VNode } from 'preact';
import { minutesOf, rideOf, routeOfRide } from '../../../app/ride/state';
import { formatRoute } from '../../../app/route';
import * as t from '../../../locales/home';
import { Pill } from '../../components/Header';
import { lazy } from '../../components/lazy';
import { loadLater } from '../../parts';
import { useServices } from '../../services';

const RidePlanSheet = lazy(async () => (await loadLater()).RidePlanSheet);

export function RideCard(): VNode {
  const services = useServices();
  const { players, navigation } = services;
  const player = players.active;
  const isRiding = rideOf(services, player.id) !== undefined;
  return (
    <div class="ride-card">
      <a href={formatRoute(routeOfRide(player))}>
        <strong>{isRiding ? t.continueRide() : t.takeRide()}</strong> <small>{t.rideLine()}</small>
      </a>
      <Pill
        of={t.rideLength()}
        text={t.minutes({ minutes: minutesOf(player) })}
        open={() => navigation.openSheet('ride')}
      />
      {navigation.sheet.value === 'ride' && <RidePlanSheet />}
    </div>
  );
}
