import type { VNode } from 'preact';
import { GAME_IDS } from '../../../app/games';
import { gamesOnRide, minutesOf, rideUnderWay, routeOfRide } from '../../../app/ride/state';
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
  const isRiding = rideUnderWay(services, player.id) !== undefined;
  const count = gamesOnRide(player).length;
  const line = count < GAME_IDS.length ? t.someGames({ count, total: GAME_IDS.length }) : t.rideLine();
  return (
    <div class="ride-card">
      <a href={formatRoute(routeOfRide(player))}>
        <strong>{isRiding ? t.continueRide() : t.takeRide()}</strong> <small>{line}</small>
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
