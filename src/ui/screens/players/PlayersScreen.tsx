import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeProblem } from '../../../text/problems';
import {
  DAYS_KEPT,
  deletePlayer,
  findOrAddPlayer,
  mergePlayers,
  renamePlayer,
  restorePlayer,
} from '../../../app/people/players';
import { isPresent, type Player, playerNamed } from '../../../core/records/player';
import { ok, type Result } from '../../../core/result';
import * as t from '../../../locales/players';
import { Button, RoundButton } from '../../components/Action';
import { NameForm } from '../../components/forms/NameForm';
import { ICONS } from '../../components/icons';
import { Page } from '../../components/Page';
import { Sheet } from '../../components/Sheet';
import { reportTo, useServices } from '../../services';
import '../../components/figures/lists.css';

/** A name that is taken may belong to the same person, so the sheet then offers to merge the two. */
function RenameSheet({ player }: { player: Player }): VNode {
  const services = useServices();
  const { players, navigation } = services;
  const [namesake, setNamesake] = useState<Player>();
  const rename = (name: string): Result<void> => {
    const renamed = renamePlayer(services, player.id, name);
    if (renamed.ok) void navigation.closeSheet();
    else setNamesake(playerNamed(players.all.value, name));
    return renamed;
  };
  const merge = async (into: Player): Promise<void> => {
    await navigation.closeSheet();
    await mergePlayers(services, player.id, into.id).catch(reportTo(services));
  };
  return (
    <Sheet title={t.rename()}>
      <NameForm label={t.newName()} button={t.save()} initial={player.name} take={rename} />
      {namesake && <p class="dim">{t.mergeNote()}</p>}
      {namesake && <Button label={t.merge(namesake)} icon={ICONS.link} act={() => void merge(namesake)} />}
    </Sheet>
  );
}

export function PlayersScreen(): VNode {
  const services = useServices();
  const { players, navigation } = services;
  const [said, say] = useState('');
  const [justDeleted, setJustDeleted] = useState<string>();
  const all = players.all.value;
  const add = (name: string): Result<void> => {
    say(playerNamed(all, name) ? t.welcomeBack() : t.added());
    return ok(players.activate(findOrAddPlayer(services, name).id));
  };
  const remove = (player: Player): void => {
    const deleted = deletePlayer(services, player.id);
    say(deleted.ok ? t.deletedName(player) : describeProblem(deleted.cause));
    setJustDeleted(player.id);
  };
  const undoButton = (player: Player): VNode => {
    const restore = (): void => {
      restorePlayer(services, player);
      say(t.restored());
    };
    return <Button key={player.id} label={t.undoDelete(player)} icon={ICONS.undo} act={restore} />;
  };
  const renamed = all.find(({ id }) => id === navigation.sheet.value);
  const deleted = all.filter((player) => !isPresent(player));
  const earlier = deleted.filter(({ id }) => id !== justDeleted);
  return (
    <Page title={t.title()}>
      <p class="dim">{t.intro()}</p>
      <ul class="rows tags">
        {players.present.map((player) => {
          const { id, name } = player;
          const pressed = player.id === players.active.id;
          return (
            <li key={id}>
              <Button
                look="button grow"
                label={name}
                icon={pressed ? ICONS.check : ICONS.player}
                pressed={pressed}
                act={() => players.activate(id)}
              />
              <RoundButton label={t.renameName(player)} icon={ICONS.edit} act={() => navigation.openSheet(id)} />
              <RoundButton label={t.deleteName(player)} icon={ICONS.bin} act={() => remove(player)} />
            </li>
          );
        })}
      </ul>
      <NameForm label={t.name()} button={t.add()} take={add} />
      {earlier.length > 0 && (
        <section class="card">
          <h2>{t.deleted()}</h2>
          <p class="dim">{t.erasedAfter({ days: DAYS_KEPT })}</p>
          {earlier.map(undoButton)}
        </section>
      )}
      <div class="page-actions">
        <p role="status" class="dim">
          {said}
        </p>
        {deleted.filter(({ id }) => id === justDeleted).map(undoButton)}
      </div>
      {renamed && <RenameSheet player={renamed} />}
    </Page>
  );
}
