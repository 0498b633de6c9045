import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { encode } from 'uqr';
import { codesOf } from '../../../../app/challenges';
import { loadPositions } from '../../../../app/games';
import { LONGEST_CODE } from '../../../../core/exchange/link-code';
import * as t from '../../../../locales/sheets';
import { canShareText, copyText, handOver, shareText } from '../../../../platform/device/sharing';
import { ActionList } from '../../../components/Action';
import { ICONS } from '../../../components/Icon';
import { Sheet } from '../../../components/Sheet';
import { useCanvasEpoch, useLoad } from '../../../hooks';
import { formatRoute } from '../../../navigation/route';
import type { PlayContext } from '../commands';

/** What chat apps carry in one message. */
const LONGEST_LINK = 4000;
/** What one phone's camera reads from another's screen. */
const LONGEST_IN_QR = 900;

/** On a canvas, since a browser's forced dark mode recolours an SVG until no camera can read it. */
function QrCode({ text }: { text: string }): VNode {
  const [canvas, epoch] = [useRef<HTMLCanvasElement>(null), useCanvasEpoch()];
  const { data, size } = useMemo(() => encode(text, { ecc: 'L', border: 4 }), [text]);
  useLayoutEffect(() => {
    const pixels = data.flat().flatMap((isDark) => (isDark ? [0, 0, 0, 255] : [255, 255, 255, 255]));
    canvas.current?.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(pixels), size), 0, 0);
  }, [canvas, data, size, epoch]);
  return <canvas ref={canvas} class="qr" role="img" aria-label={t.qr()} width={size} height={size} />;
}

const linkTo = (code: string): string =>
  `${location.origin}${location.pathname}${formatRoute({ screen: 'shared', code })}`;
const loadWriter = (_: unknown, game: string): ReturnType<typeof loadPositions> => loadPositions(game);

export function ShareSheet({ services, saved, loaded }: PlayContext): VNode {
  const codes = useMemo(() => codesOf(services, saved), [services, saved]);
  const [whole, brief] = [linkTo(codes.whole), linkTo(codes.brief)];
  const [link = brief, qr] = [LONGEST_LINK, LONGEST_IN_QR].map((limit) =>
    [whole, brief].find(({ length }) => length <= limit),
  );
  const needsFile = qr !== whole && whole.length <= LONGEST_CODE;
  const [said, say] = useState('');
  const position = useLoad(loadWriter, loaded.id).value?.write(saved.play.snapshot.state);
  const copy = (text: string, done: string) => (): void =>
    void copyText(text).then((isCopied) => say(isCopied ? done : t.notCopied()));
  const send = async (): Promise<void> => {
    const outcome = await shareText(t.invitation({ isChallenge: !!saved.summary.finish, game: loaded.name, link }));
    say({ shared: '', copied: t.linkCopied(), failed: t.notCopied() }[outcome]);
  };
  const save = (): void => void handOver([new File([whole], `window-seat-${loaded.id}.txt`, { type: 'text/plain' })]);
  return (
    <Sheet title={t.share()}>
      {qr && <QrCode text={qr} />}
      {qr !== whole && (
        <p class="dim">{`${t.tooLong({ form: link === whole ? 'qr' : 'link' })} ${needsFile ? t.fileHoldsAll() : ''}`}</p>
      )}
      <div class="entry">
        <label>
          {t.link()}
          <input type="text" readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
      </div>
      <ActionList
        class="menu"
        actions={[
          canShareText() && { label: t.send(), icon: ICONS.share, primary: true, act: () => void send() },
          { label: t.copy(), icon: ICONS.link, primary: !canShareText(), act: copy(link, t.linkCopied()) },
          needsFile && { label: t.saveFile(), icon: ICONS.download, act: save },
          position !== undefined && {
            label: t.positionAsText(),
            icon: ICONS.edit,
            act: copy(position, t.positionCopied()),
          },
        ]}
      />
      <p aria-live="polite" class="dim">
        {said}
      </p>
    </Sheet>
  );
}
