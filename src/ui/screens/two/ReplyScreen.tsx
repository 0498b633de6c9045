import type { VNode } from 'preact';
import { type Joining, reply } from '../../../app/two/joining';
import { Mover } from '../../../app/two/mover';
import { Partner } from '../../../app/two/partner';
import { parseInvitation } from '../../../core/exchange/invitation';
import { unwrap } from '../../../core/result';
import * as t from '../../../locales/joining';
import type { Wire } from '../../../platform/device/peer';
import { Page, Problem } from '../../components/Page';
import { LinkBox, linkTo } from '../../components/sharing/LinkOffer';
import { type LoadContext, useLoad } from '../../hooks';
import { useServices } from '../../services';
import { OutsideAppNote } from '../together/OutsideAppNote';
import { JoinHelp } from './JoinHelp';
import type { End } from './joined';
import { OwnCode, Preparing, useJoined } from './joining-parts';

async function load(context: LoadContext, code: string): Promise<Joining<End>> {
  const invitation = unwrap(parseInvitation(code));
  const attach = (wire: Wire): End => (invitation.play ? new Partner(context, wire) : new Mover(context, wire));
  return reply(invitation, attach, context.signal);
}

/** Answers another phone's invitation with a code for it to scan. */
export function ReplyScreen({ code }: { code: string }): VNode {
  const { navigation } = useServices();
  const { value: joining, failure } = useLoad(load, code);
  const play = joining?.own.play;
  useJoined(joining, () => navigation.replace(play ? { screen: 'live', game: play.game } : { screen: 'move' }));
  return (
    <Page title={t.title()} back={() => navigation.back({ screen: 'together' })} busy={!joining && !failure}>
      <Problem cause={failure} />
      {!joining && !failure && <Preparing />}
      {joining && (
        <>
          <p role="status">{t.showBack()}</p>
          <OwnCode code={joining.code} />
          <JoinHelp own={joining.own} isWaiting />
          <section class="card">
            <LinkBox link={linkTo({ screen: 'shared', code: joining.code })} />
          </section>
          <OutsideAppNote code={code} />
        </>
      )}
    </Page>
  );
}
