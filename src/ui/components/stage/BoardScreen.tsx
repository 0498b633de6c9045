import type { ComponentChildren, Ref, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Narration, Readout } from '../../../core/contract/game';
import './stage.css';
import './sideways.css';
import './goal.css';
import { Readouts } from './Readouts';
import type { Board } from './use-board';

/** What is on the screen that changes its layout. With `:has()`, every change of a figure would restyle the whole screen. */
type Parts = Readonly<
  Partial<Record<'goal' | 'lesson' | 'pads' | 'result' | 'arrival' | 'review' | 'averages', boolean>>
>;

function classFor(parts: Parts): string {
  const present = Object.entries(parts).filter(([, isPresent]) => isPresent);
  return ['stage', ...present.map(([part]) => `with-${part}`)].join(' ');
}

interface Props {
  readonly header: ComponentChildren;
  readonly readouts: readonly Readout[];
  readonly board: Board;
  readonly surface?: Ref<HTMLElement>;
  readonly overBoard?: ComponentChildren;
  readonly parts?: Parts;
  readonly busy?: boolean;
  readonly children: ComponentChildren;
}

/** The layout of every screen with a board: it never scrolls, and the board takes all the room that is left. */
export const BoardScreen = ({
  header,
  readouts,
  board,
  surface,
  overBoard,
  parts = {},
  busy,
  children,
}: Props): VNode => (
  <main class={classFor(parts)} ref={surface} aria-busy={busy} data-game={board.game}>
    {header}
    {readouts.length > 0 && <Readouts readouts={readouts} />}
    <div class="stage-board">
      <div class="stage-host" ref={board.host} tabIndex={-1} data-focus />
      <div class="overlay" ref={board.overlay} aria-hidden="true" />
      {overBoard}
    </div>
    {children}
  </main>
);

interface StatusProps {
  readonly narration: Narration | undefined;
  /** Shown while the narration has no line of its own. */
  readonly standing?: string;
  readonly aside?: string;
  readonly isHint?: boolean;
  readonly children?: ComponentChildren;
}

export function StatusLine({ narration, standing, aside, isHint, children }: StatusProps): VNode {
  // A new element each time, so that a screen reader repeats the same words when they are said again.
  const said = useRef({ narration, count: 0 });
  if (said.current.narration !== narration) said.current = { narration, count: said.current.count + 1 };
  return (
    <div class="stage-status">
      <div role="status" aria-atomic="false" data-hint={isHint || undefined}>
        {narration?.text ? (
          <span key={`text ${said.current.count}`}>{narration.text} </span>
        ) : (
          <span key={standing}>{standing} </span>
        )}
        {narration?.detail && (
          <span key={`detail ${said.current.count}`} class="unseen">
            {narration.detail}{' '}
          </span>
        )}
        {aside && <strong>{aside}</strong>}
      </div>
      {children}
    </div>
  );
}
