import type { VNode } from 'preact';
import { renamePlayer } from '../../../app/people/players';
import type { Referee } from '../../../app/two/referee';
import { ok, type Result } from '../../../core/result';
import { saveName, yourName } from '../../../locales/sheets';
import * as t from '../../../locales/two';
import { NameForm } from '../../components/forms/NameForm';
import { useServices } from '../../services';

/** Folded away, since a round needs no names. With a `referee`, the friend across the table can be named too. */
export function Names({ referee }: { referee?: Referee }): VNode {
  const services = useServices();
  const { players } = services;
  const { id, name, named } = players.active;
  const nameFriend = (opponent: string): Result<void> => ok(referee?.amend({ opponent }));
  return (
    <details class="duo-names">
      <summary>{t.names()}</summary>
      <NameForm
        key={name}
        label={yourName()}
        button={saveName()}
        initial={named > 0 ? name : ''}
        take={(typed) => renamePlayer(services, id, typed)}
      />
      {referee && (
        <NameForm
          key={`friend ${referee.occasion.opponent}`}
          label={t.friendsName()}
          button={t.saveFriend()}
          initial={referee.occasion.opponent}
          take={nameFriend}
        />
      )}
    </details>
  );
}
