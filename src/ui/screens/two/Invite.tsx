import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../../app/app';
import { findInvitation, invite, type Joining } from '../../../app/two/joining';
import { Mover } from '../../../app/two/mover';
import { Partner } from '../../../app/two/partner';
import { formatInvitation, type Invitation } from '../../../core/exchange/invitation';
import { ok, type Result } from '../../../core/result';
import * as t from '../../../locales/joining';
import { join as joinLabel, scan } from '../../../locales/together';
import type { Wire } from '../../../platform/device/peer';
import { describeError, describeProblem } from '../../../text/problems';
import { Button } from '../../components/Action';
import { EntryForm } from '../../components/forms/EntryForm';
import { ICONS } from '../../components/icons';
import { Problem } from '../../components/Page';
import { LinkBox, linkTo } from '../../components/sharing/LinkOffer';
import { type LoadContext, useLoad } from '../../hooks';
import { useServices } from '../../services';
import { ReceiveSheets } from '../together/ScanSheet';
import { JoinHelp } from './JoinHelp';
import type { End } from './joined';
import { OwnCode, Preparing, useJoined } from './joining-parts';
import './two.css';

const endFor = (app: App, game: string | undefined, wire: Wire): End =>
  game === undefined ? new Mover(app, wire) : new Partner(app, wire, game);

const load = (context: LoadContext, game: string | undefined, ..._renewedBy: unknown[]): Promise<Joining<End>> =>
  invite(game, (wire) => endFor(context, game, wire), context.signal);

interface Props {
  /** None to move a backup. */
  readonly game?: string;
  readonly intro: string;
  readonly children?: ComponentChildren;
}

/** Shows this phone's code, and takes the other's: their reply, or an invitation of their own. */
export function Invite({ game, intro, children }: Props): VNode {
  const { navigation, players } = useServices();
  const [attempt, setAttempt] = useState(0);
  const [answered, setAnswered] = useState<Joining<End>>();
  const [problem, setProblem] = useState<string>();
  const { value, failure, busy } = useLoad(load, game, attempt, players.active.id);
  const joining = busy ? undefined : value;
  useJoined(joining);
  if (!joining) return failure ? <Problem cause={failure} /> : <Preparing />;

  const accept = (theirs: Invitation): void => {
    if (!theirs.isReply) return navigation.replace({ screen: 'shared', code: formatInvitation(theirs) });
    void navigation.closeSheet();
    setProblem(undefined);
    joining.accept?.(theirs).then(
      () => setAnswered(joining),
      (error: unknown) => setProblem(describeError(error)),
    );
  };
  const take = (text: string): Result<void> => {
    const theirs = findInvitation(text);
    return theirs.ok ? ok(accept(theirs.value)) : theirs;
  };
  const takeScanned = (text: string): string | undefined => {
    const taken = take(text);
    return taken.ok ? undefined : describeProblem(taken.cause);
  };
  const isWaiting = answered === joining;
  return (
    <>
      <JoinHelp key={joining.code} own={joining.own} isWaiting={isWaiting} retry={() => setAttempt(attempt + 1)} />
      <Problem cause={problem} />
      {!isWaiting && <OwnCode code={joining.code} />}
      <p role="status">{isWaiting ? t.joining() : intro}</p>
      {!isWaiting && <Button label={scan()} icon={ICONS.watch} primary act={() => navigation.openSheet('scan')} />}
      {children}
      <section class="card">
        <LinkBox link={linkTo({ screen: 'shared', code: joining.code })} />
        <EntryForm label={t.theirCode()} button={joinLabel()} take={take} />
      </section>
      <ReceiveSheets take={takeScanned} />
    </>
  );
}
