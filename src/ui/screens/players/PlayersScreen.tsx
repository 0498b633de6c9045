import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { freeName, isPresent, type Player, playerNamed } from '../../../core/records/player';
import { erasePlayer, PLAYER_STORES } from '../../../platform/storage/record-store';
import { Icon, ICONS } from '../../components/Icon';
import { enrol, NameForm } from '../../components/forms/NameForm';
import { Page } from '../../components/Page';
import { Sheet } from '../../components/Sheet';
import { usePlayer, useSignal } from '../../hooks';
import { type Services, useServices } from '../../services';
import '../../components/figures/lists.css';

const DAYS_KEPT = 30;
const DAY_MS = 86_400_000;

async function eraseLongDeleted({ roster, database, clock }: Services): Promise<void> {
  const due = roster.players.value.filter(
    ({ removed }) => removed !== undefined && clock.date() - removed > DAYS_KEPT * DAY_MS,
  );
  for (const { id } of due) await database.write(PLAYER_STORES, (tx) => erasePlayer(tx, id));
  if (due.length > 0) await roster.reload();
}

function RenameSheet({ player }: { player: Player }): VNode {
  const { roster, navigation, clock } = useServices();
  const rename = (name: string): string | undefined => {
    if ((playerNamed(roster.players.value, name) ?? player).id !== player.id) return 'Another player has that name.';
    const named = clock.date();
    roster.edit(player.id, (stored) => ({ ...stored, name, named }));
    void navigation.closeSheet();
    return undefined;
  };
  return (
    <Sheet title="Rename">
      <NameForm label="New name" button="Save" initial={player.name} take={rename} />
    </Sheet>
  );
}

function PlayerRow({ player: { id, name }, say }: { player: Player; say: (text: string) => void }): VNode {
  const { roster, navigation, clock } = useServices();
  const isActive = id === usePlayer().id;
  const remove = (): void => {
    if (roster.present.length === 1) return say('The only player cannot be deleted. Add another first.');
    const removed = clock.date();
    roster.edit(id, (stored) => ({ ...stored, removed }));
    return say('Deleted. You can undo that below.');
  };
  return (
    <li>
      <button type="button" class="button grow" aria-pressed={isActive} onClick={() => roster.activate(id)}>
        <Icon path={isActive ? ICONS.check : ICONS.player} />
        <bdi>{name}</bdi>
      </button>
      <button type="button" class="round" aria-label={`Rename ${name}`} onClick={() => navigation.openSheet(id)}>
        <Icon path={ICONS.edit} />
      </button>
      <button type="button" class="round" aria-label={`Delete ${name}`} onClick={remove}>
        <Icon path={ICONS.bin} />
      </button>
    </li>
  );
}

function Deleted({ players, say }: { players: readonly Player[]; say: (text: string) => void }): VNode {
  const { roster } = useServices();
  const restore = (player: Player): void => {
    const name = freeName(roster.players.value, player.name);
    roster.edit(player.id, ({ removed: _removed, ...stored }) => ({ ...stored, name }));
    say('Restored, with every game.');
  };
  return (
    <section class="card">
      <h2>Deleted</h2>
      <p class="dim">Their games are erased for good after {DAYS_KEPT} days.</p>
      {players.map((player) => (
        <button key={player.id} type="button" class="button" onClick={() => restore(player)}>
          <Icon path={ICONS.undo} />
          Undo deleting {player.name}
        </button>
      ))}
    </section>
  );
}

export function PlayersScreen(): VNode {
  const services = useServices();
  const { roster, navigation } = services;
  const players = useSignal(roster.players);
  const sheet = useSignal(navigation.sheet);
  const [said, say] = useState('');
  // A failure only puts the erasing off until the next visit.
  useEffect(() => void eraseLongDeleted(services).catch(() => undefined), []);
  const add = (name: string): undefined => {
    say(playerNamed(players, name) ? 'Welcome back: that player is in the seat.' : 'Added, and in the seat.');
    roster.activate(enrol(services, name).id);
  };
  const [renamed, deleted] = [players.find(({ id }) => id === sheet), players.filter((player) => !isPresent(player))];
  return (
    <Page title="Players">
      <p class="dim">Each player has their own games, settings and record on this device.</p>
      <ul class="rows tags">
        {roster.present.map((player) => (
          <PlayerRow key={player.id} player={player} say={say} />
        ))}
      </ul>
      <NameForm label="Name" button="Add player" take={add} />
      <p role="status" class="dim">
        {said}
      </p>
      {deleted.length > 0 && <Deleted players={deleted} say={say} />}
      {renamed && <RenameSheet player={renamed} />}
    </Page>
  );
}
