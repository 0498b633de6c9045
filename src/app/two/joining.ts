// The swap of two codes that joins two phones.
import { findCode } from '../../core/exchange/link-code';
import { formatInvitation, type Invitation, isInvitation, parseInvitation } from '../../core/exchange/invitation';
import { err, fail, type Result } from '../../core/result';
import { Peer, type Wire } from '../../platform/device/peer';
import { newId } from '../../platform/device/random';
import { GAME_IDS } from '../games';
import type { Link } from './link';
import { newMatchCode } from './match-code';

/** One phone's half of it. `end` is whatever will use the link. */
export interface Joining<End> {
  readonly end: End;
  readonly own: Invitation;
  readonly code: string;
  /** On the phone that invites. */
  accept?(reply: Invitation): Promise<void>;
}

type Attach<End> = (wire: Wire) => End;

async function withPeer<End extends { link: Link }>(
  attach: Attach<End>,
  signal: AbortSignal,
  prepare: (peer: Peer) => Promise<Omit<Joining<End>, 'end' | 'code'>>,
): Promise<Joining<End>> {
  const peer = 'RTCPeerConnection' in globalThis ? new Peer() : fail('cannotJoin');
  const end = attach(peer);
  // Once it is joined, the link outlives the screen that made it.
  signal.addEventListener('abort', () => end.link.health.peek() === 'joining' && end.link.close());
  const half = await prepare(peer);
  return { ...half, end, code: formatInvitation(half.own) };
}

/** To a game or, with none, to move a backup. */
export const invite = <End extends { link: Link }>(
  game: string | undefined,
  attach: Attach<End>,
  signal: AbortSignal,
): Promise<Joining<End>> =>
  withPeer(attach, signal, async (peer) => {
    const play = game === undefined ? undefined : { game, digits: newMatchCode(game) };
    const own = { id: newId(), isReply: false, play, endpoint: await peer.offer() };
    let accepted: string | undefined;
    const accept = async ({ id, endpoint }: Invitation): Promise<void> => {
      if (id !== own.id || (accepted ?? endpoint.fingerprint) !== endpoint.fingerprint) fail('replyToAnother');
      if (accepted) return;
      accepted = endpoint.fingerprint;
      await peer.accept(endpoint, own.endpoint);
    };
    return { own, accept };
  });

export function reply<End extends { link: Link }>(
  invitation: Invitation,
  attach: Attach<End>,
  signal: AbortSignal,
): Promise<Joining<End>> {
  if (invitation.isReply) fail('strayReply');
  if (invitation.play && !GAME_IDS.includes(invitation.play.game)) fail('updateThisPhone');
  return withPeer(attach, signal, async (peer) => ({
    own: { ...invitation, isReply: true, endpoint: await peer.answer(invitation.endpoint) },
  }));
}

/** The invitation or reply in whatever was pasted or scanned. */
export function findInvitation(text: string): Result<Invitation> {
  const code = findCode(text);
  return code !== undefined && isInvitation(code) ? parseInvitation(code) : err('notAnInvitation');
}
