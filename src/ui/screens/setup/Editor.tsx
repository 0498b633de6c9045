import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cellName, type Point, sameCell } from '../../../core/cell';
import type { Positions, Tokens } from '../../../core/contract/positions';
import { Select } from '../../components/forms/Fields';
import './editor.css';

function Chip({ positions, token }: { positions: Positions<unknown>; token: string }): VNode {
  const { colour, round, glyph } = positions.look(token);
  return <span class={round ? 'swatch round-swatch' : 'swatch'} style={{ background: colour }} data-glyph={glyph} />;
}

const withToken = (rows: Tokens, at: Point, token: string): Tokens => rows.with(at.y, rows[at.y].with(at.x, token));

/** Sets a position up by tapping: painting with a brush or, in a game with none, swapping two cells. */
export function Editor({
  positions,
  changed,
}: {
  positions: Positions<unknown>;
  changed: (text: string) => void;
}): VNode {
  const { blanks, brushes } = positions;
  const [blank, setBlank] = useState(blanks[0]);
  const [rows, setRows] = useState(blank.rows);
  const [brush, setBrush] = useState(brushes.at(0));
  const [held, setHeld] = useState<Point>();
  const update = (next: Tokens): void => {
    setRows(next);
    setHeld(undefined);
    changed(positions.join(next));
  };
  const tap = (at: Point): void => {
    const token = rows[at.y][at.x];
    // A second tap with the same brush paints the next one, so a slip is mended without changing brush.
    if (brush !== undefined)
      update(withToken(rows, at, token === brush ? brushes[(brushes.indexOf(brush) + 1) % brushes.length] : brush));
    else if (held) update(withToken(withToken(rows, at, rows[held.y][held.x]), held, token));
    else setHeld(at);
  };
  const pick = (name: string): void => {
    const chosen = blanks.find((other) => other.name === name) ?? blank;
    setBlank(chosen);
    update(chosen.rows);
  };
  const columns = Math.max(...rows.map((row) => row.length));
  return (
    <div class="card">
      <div class="field">
        <span>Start from</span>
        <Select
          label="Start from"
          value={blank.name}
          choices={blanks.map(({ name }) => ({ value: name, label: name }))}
          choose={pick}
        />
      </div>
      <div class="editor" role="group" aria-label="Cells" style={{ '--columns': columns }}>
        {rows.map((row, y) => (
          <div key={y}>
            {row.map((token, x) => (
              <button
                key={x}
                type="button"
                aria-label={`${cellName({ x, y })}, ${positions.look(token).label}`}
                aria-pressed={sameCell(held, { x, y }) || undefined}
                onClick={() => tap({ x, y })}
              >
                <Chip positions={positions} token={token} />
              </button>
            ))}
          </div>
        ))}
      </div>
      {brush === undefined ? (
        <p class="dim">Tap two cells to swap them.</p>
      ) : (
        <div class="tags brushes" role="group" aria-label="Paint with">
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
