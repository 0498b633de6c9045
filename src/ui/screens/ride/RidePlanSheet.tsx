import type { VNode } from 'preact';
import { chooseMinutes, minutesOf, routeOfRide } from '../../../app/ride/state';
import type { Result } from '../../../core/result';
import { parseMinutes } from '../../../core/ride/minutes';
import { minutes as inMinutes } from '../../../locales/home';
import * as t from '../../../locales/ride';
import { ActionList } from '../../components/Action';
import { EntryForm } from '../../components/forms/EntryForm';
import { Sheet } from '../../components/Sheet';
import { useServices } from '../../services';
import { GamesOnRide } from './GamesOnRide';

const USUAL_MINUTES = [5, 10, 15, 30];

/** Choosing a length sets off at once. */
export function RidePlanSheet(): VNode {
  const services = useServices();
  const { players, navigation } = services;
  const setOff = (minutes: number): void => {
    chooseMinutes(services, minutes);
    navigation.go(routeOfRide(players.active));
  };
  const take = (typed: string): Result<number> => {
    const minutes = parseMinutes(typed);
    if (minutes.ok) setOff(minutes.value);
    return minutes;
  };
  const lengths = USUAL_MINUTES.map((minutes) => ({
    label: inMinutes({ minutes }),
    primary: minutes === minutesOf(players.active),
    act: () => setOff(minutes),
  }));
  return (
    <Sheet title={t.howLong()}>
      <ActionList class="ride-lengths" actions={lengths} />
      <EntryForm label={t.ownMinutes()} button={t.setOff()} inputMode="numeric" take={take} />
      <GamesOnRide />
    </Sheet>
  );
}
