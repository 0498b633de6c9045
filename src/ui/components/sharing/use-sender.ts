import { useEffect, useRef, useState } from 'preact/hooks';
import { renamePlayer } from '../../../app/people/players';
import { playerNamed } from '../../../core/records/player';
import { readTypedName } from '../../../text/names';
import { useServices } from '../../services';

export interface Sender {
  /** The name for the link. */
  readonly name: string;
  readonly type: (typed: string) => void;
}

/** A name goes into the link as it is typed, and is kept when the sheet closes, whether or not it was saved. */
export function useSender(): Sender {
  const services = useServices();
  const { players } = services;
  const [typed, type] = useState('');
  const { id, name, named } = players.active;
  const read = readTypedName(typed);
  const chosen = named === 0 && read.ok && !playerNamed(players.all.value, read.value) ? read.value : undefined;
  const keep = useRef(() => {});
  keep.current = () => chosen && renamePlayer(services, id, chosen);
  useEffect(() => () => keep.current(), []);
  return { name: chosen ?? name, type };
}
