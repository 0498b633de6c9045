import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { decodeText } from '../../../core/exchange/bytes';
import { LONGEST_CODE } from '../../../core/exchange/link-code';
import * as t from '../../../locales/shared';
import { describeProblem } from '../../../text/problems';
import { FileButton } from '../../components/forms/FileButton';
import { ICONS } from '../../components/icons';
import { Problem } from '../../components/Page';
import { Sheet } from '../../components/Sheet';

/** Room for the longest code, with a message around it. */
const LARGEST_TEXT = 3 * LONGEST_CODE;

/** Acts on a text, or says why it cannot. */
export type Take = (text: string) => string | undefined;

export function PasteSheet({ take }: { take: Take }): VNode {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const open = (message: string): void => setProblem(message.length > LARGEST_TEXT ? t.tooLarge() : take(message));
  const read = async (file: File): Promise<void> => {
    if (file.size > LARGEST_TEXT) return setProblem(t.tooLarge());
    const message = decodeText(new Uint8Array(await file.arrayBuffer()));
    if (message.ok) open(message.value);
    else setProblem(describeProblem(message.cause));
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    open(text);
  };
  return (
    <Sheet title={t.pasteTitle()}>
      <form class="entry" onSubmit={submit}>
        <label>
          {t.pasteLabel()}
          <textarea
            rows={3}
            value={text}
            autocapitalize="off"
            spellcheck={false}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary">
          {t.open()}
        </button>
      </form>
      <Problem cause={problem} />
      <FileButton
        label={t.openFile()}
        icon={ICONS.download}
        take={(file) => void read(file).catch(() => setProblem(t.unreadableFile()))}
      />
    </Sheet>
  );
}
