import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cellName, type Point, sameCell } from '../../../core/cell';
import type { Positions, Tokens } from '../../../core/contract/positions';
import * as t from '../../../locales/setup';
import { RoundButton } from '../../components/Action';
import { PLAY_ICONS } from '../../components/Icon';
import { Select } from '../../components/forms/Fields';
import './editor.css';

function Chip({ positions, token }: { positions: Positions; token: string }): VNode {
  const { colour, round, glyph } = positions.look(token);
  return (
    <span
      class={round ? 'swatch round-swatch' : 'swatch'}
      style={{ background: colour }}
      data-glyph={glyph}
      aria-hidden="true"
    />
  );
}

const withToken = (rows: Tokens, at: Point, token: string): Tokens => rows.with(at.y, rows[at.y].with(at.x, token));

interface Props {
  readonly positions: Positions;
  readonly text: string;
  readonly change: (text: string) => void;
  readonly startFrom: (blank: string) => void;
  readonly undo: (() => void) | undefined;
}

/** Edits the text by tapping: painting with a brush or, in a game with none, swapping two cells. It keeps no copy of it. */
export function Editor({ positions, text, change, startFrom, undo }: Props): VNode {
  const { blanks, brushes } = positions;
  const [brush, setBrush] = useState(brushes.at(0));
  const [held, setHeld] = useState<Point & { readonly text: string }>();
  const read = positions.split(text);
  const rows = read.ok ? read.value : [];
  const picked = held?.text === text ? held : undefined;
  const tap = (at: Point): void => {
    setHeld(brush === undefined && !picked ? { ...at, text } : undefined);
    if (brush !== undefined) change(positions.join(positions.paint?.(rows, at, brush) ?? withToken(rows, at, brush)));
    else if (picked)
      change(positions.join(withToken(withToken(rows, at, rows[picked.y][picked.x]), picked, rows[at.y][at.x])));
  };
  const choices = blanks.map((blank) => ({ value: positions.join(blank.rows), label: blank.name }));
  if (!choices.some(({ value }) => value === text)) choices.unshift({ value: text, label: t.own });
  const columns = Math.max(1, ...rows.map((row) => row.length));
  return (
    <div class="card">
      <div class="field">
        <span>{t.startFrom()}</span>
        <Select label={t.startFrom()} value={text} choices={choices} choose={startFrom} />
        <RoundButton label={t.undo()} icon={PLAY_ICONS.undo} disabled={!undo} act={() => undo?.()} />
      </div>
      {!read.ok && <p class="dim">{t.noGrid()}</p>}
      <div class="editor" hidden={!read.ok} role="group" aria-label={t.cells()} style={{ '--columns': columns }}>
        {rows.map((row, y) => (
          <div key={y}>
            {row.map((token, x) => (
              <button
                key={x}
                type="button"
                aria-label={t.cell({ cell: cellName({ x, y }), label: positions.look(token).label })}
                aria-pressed={sameCell(picked, { x, y }) || undefined}
                onClick={() => tap({ x, y })}
              >
                <Chip positions={positions} token={token} />
              </button>
            ))}
          </div>
        ))}
      </div>
      {brush === undefined ? (
        <p class="dim">{t.swap()}</p>
      ) : (
        <div class="tags brushes" role="group" aria-label={t.paintWith()}>
          {brushes.map((token) => (
            <button
              key={token}
              type="button"
              class="button"
              aria-pressed={token === brush}
              onClick={() => setBrush(token)}
            >
              <Chip positions={positions} token={token} />
              {positions.look(token).label}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
