import type { VNode } from 'preact';
import type { Verdict } from '../../../app/live/watcher';
import * as t from '../../../locales/app';
import { Button } from '../../components/Action';
import { Legend } from '../../components/stage/Legend';
import type { PlayContext } from './context';
import { actionFor } from './context';
import './verdict.css';

export function VerdictPanel({ context, verdict }: { context: PlayContext; verdict: Verdict }): VNode {
  const { title, text, detail, isFinal, isLoading } = verdict;
  const next = verdict.next && (context.intro.escort?.onward ?? verdict.next);
  return (
    <section class={title ? 'card verdict' : 'verdict'} aria-label={t.result()} aria-busy={isLoading} data-no-play>
      <p aria-live="polite">
        {title && <strong class={isFinal ? 'final' : undefined}>{title} </strong>}
        {text}
        {detail && <span class="unseen"> {detail}</span>}
      </p>
      <Legend annotations={context.live.controller.scene.value.annotations} />
      {next && <Button {...actionFor(context, next)} primary />}
    </section>
  );
}
