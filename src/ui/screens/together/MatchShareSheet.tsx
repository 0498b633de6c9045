import type { VNode } from 'preact';
import { matchCodeOf, type Scorecard } from '../../../app/exchange/match';
import { formatParts, LONGEST_IN_QR } from '../../../core/exchange/link-parts';
import * as t from '../../../locales/together';
import { Problem } from '../../components/Page';
import { Sheet } from '../../components/Sheet';
import { LinkOffer, linkTo } from '../../components/sharing/LinkOffer';
import { useSender } from '../../components/sharing/use-sender';
import { type LoadContext, useLoad } from '../../hooks';

/** Empty until the player has finished a game. */
async function load(context: LoadContext, code: string, rows: Scorecard['rows'], name: string): Promise<string> {
  const finished = rows.flatMap(({ play }) => (play?.finish ? play.id : []));
  return finished.length > 0 ? matchCodeOf(context, code, finished, name) : '';
}

/** A link to the match, with the player's results once there are any. */
export function MatchShareSheet({ code, rows }: { code: string; rows: Scorecard['rows'] }): VNode {
  const sender = useSender();
  const { value: results, failure } = useLoad(load, code, rows, sender.name);
  const plain = linkTo({ screen: 'match', code });
  const link = results ? linkTo({ screen: 'shared', code: results }) : plain;
  const qr = results && link.length > LONGEST_IN_QR ? formatParts(plain, results) : [link];
  const message = results ? t.resultsMessage({ code, link }) : t.inviteMessage({ code, link });
  return (
    <Sheet title={rows.some(({ play }) => play?.finish) ? t.yourResults() : t.share()}>
      <Problem cause={failure} />
      {results !== undefined && <LinkOffer sender={sender} link={link} qr={qr} message={message} />}
    </Sheet>
  );
}
