import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { encode } from 'uqr';
import type { SavedPlay } from '../../../../core/records/saved-play';
import { canShareText, copyText, handOver, shareText } from '../../../../platform/device/sharing';
import { ActionList } from '../../../components/Action';
import { ICONS } from '../../../components/Icon';
import { Sheet } from '../../../components/Sheet';
import { useLoad } from '../../../hooks';
import { loadPositions, nameOfGame } from '../../../../app/games';
import { useServices } from '../../../services';
import { linksOf } from '../../../../app/challenges/links';

function QrCode({ text }: { text: string }): VNode {
  const { data, size } = useMemo(() => encode(text, { ecc: 'L', border: 4 }), [text]);
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg class="qr" role="img" aria-label="QR code of the link" viewBox={`0 0 ${size} ${size}`}>
      <path d={path} />
    </svg>
  );
}

const UNCOPIED = 'The browser would not copy it. Select the link and copy it yourself.';

export function ShareSheet({ open }: { open: SavedPlay }): VNode {
  const { roster } = useServices();
  const { game, player } = open.summary;
  const { whole, link, qr } = useMemo(() => linksOf(open, roster.nameOf(player)), [open]);
  const [said, say] = useState('');
  const { value: positions } = useLoad(() => loadPositions(game), []);
  const position = positions?.write(open.play.snapshot.state);
  const copy = (text: string, what: string) => (): void =>
    void copyText(text).then((isCopied) => say(isCopied ? `${what} copied.` : UNCOPIED));
  const send = async (): Promise<void> => {
    const outcome = await shareText(`Can you beat my game of ${nameOfGame(game)}? ${link}`);
    say({ shared: '', copied: 'Link copied.', failed: UNCOPIED }[outcome]);
  };
  const save = (text: string): void =>
    void handOver(new File([text], `window-seat-${game}.txt`, { type: 'text/plain' }));
  return (
    <Sheet title="Share">
      {qr && <QrCode text={qr} />}
      {qr !== whole && (
        <p class="dim">
          This game is too long for {link === whole ? 'a QR code, which' : 'a link, which'} holds only the deal and your
          result, marked as unverified.
          {whole && ' The file holds every move.'}
        </p>
      )}
      <div class="entry">
        <label>
          Link
          <input type="text" readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      </div>
      <ActionList
        class="menu"
        actions={[
          canShareText() && { label: 'Send', icon: ICONS.share, primary: true, act: () => void send() },
          { label: 'Copy', icon: ICONS.link, primary: !canShareText(), act: copy(link, 'Link') },
          qr !== whole &&
            whole !== undefined && { label: 'Save as a file', icon: ICONS.download, act: () => save(whole) },
          position !== undefined && { label: 'Position as text', icon: ICONS.edit, act: copy(position, 'Position') },
        ]}
      />
      <p aria-live="polite" class="dim">
        {said}
      </p>
    </Sheet>
  );
}
