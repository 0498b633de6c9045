import type { VNode } from 'preact';
import { codesOf } from '../../../../app/exchange/challenges';
import { loadPositions } from '../../../../app/positions';
import { LONGEST_CODE } from '../../../../core/exchange/link-code';
import { formatParts, LONGEST_IN_QR } from '../../../../core/exchange/link-parts';
import type { SavedPlay } from '../../../../core/records/saved-play';
import * as t from '../../../../locales/sheets';
import { handOver } from '../../../../platform/device/sharing';
import { ICONS } from '../../../components/icons';
import { Sheet } from '../../../components/Sheet';
import { LinkOffer, linkTo } from '../../../components/sharing/LinkOffer';
import { useSender } from '../../../components/sharing/use-sender';
import { type LoadContext, useLoad } from '../../../hooks';
import type { PlayContext } from '../context';

/** What chat apps carry in one message. */
const LONGEST_LINK = 4000;

const loadWriter = (_: unknown, game: string): ReturnType<typeof loadPositions> => loadPositions(game);

const loadCodes = async (context: LoadContext, saved: SavedPlay, name: string): Promise<ReturnType<typeof codesOf>> =>
  codesOf(context, saved, name);

export function ShareSheet({ saved, loaded }: PlayContext): VNode {
  const sender = useSender();
  const { value: codes } = useLoad(loadCodes, saved, sender.name);
  const position = useLoad(loadWriter, loaded.id).value?.write(saved.play.snapshot.state);
  if (!codes) return <Sheet title={t.share()}>{null}</Sheet>;
  const [whole, brief] = [codes.whole, codes.brief].map((code) => linkTo({ screen: 'shared', code }));
  const link = whole.length <= LONGEST_LINK ? whole : brief;
  const isLong = whole.length > LONGEST_IN_QR;
  const qr = isLong
    ? (formatParts(brief, codes.whole) ?? (brief.length > LONGEST_IN_QR ? undefined : [brief]))
    : [whole];
  const needsFile = isLong && whole.length <= LONGEST_CODE;
  const save = (): void => void handOver([new File([whole], `window-seat-${loaded.id}.txt`, { type: 'text/plain' })]);
  return (
    <Sheet title={t.share()}>
      <LinkOffer
        sender={sender}
        link={link}
        qr={qr}
        message={t.invitation({ isChallenge: !!saved.summary.finish, game: loaded.name, link })}
        more={(copy) => [
          needsFile && { label: t.saveFile(), icon: ICONS.download, once: true, act: save },
          position !== undefined && {
            label: t.positionAsText(),
            icon: ICONS.edit,
            act: () => copy(position, t.positionCopied()),
          },
        ]}
      >
        {(isLong || whole === brief) && (
          <p class="dim">{`${t.tooLong({ form: link === brief ? 'link' : 'qr' })} ${needsFile ? t.fileHoldsAll() : ''}`}</p>
        )}
      </LinkOffer>
    </Sheet>
  );
}
