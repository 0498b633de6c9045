import { cellName } from '../../../src/core/cell';

// The rules written again, slowly, on columns of tiles that keep their first cell's name.

export const columnsOf = ({ width, height, cells }) =>
  Array.from({ length: width }, (_, x) =>
    Array.from({ length: height }, (_, y) => ({ name: cellName({ x, y }), shape: cells[y * width + x] }))
      .filter(({ shape }) => shape >= 0)
      .reverse(),
  ).filter((column) => column.length > 0);

/** Each as a sorted list of names. */
export function groupsIn(columns) {
  const sets = new Map(columns.flat().map((tile) => [tile, [tile]]));
  columns.forEach((column, x) =>
    column.forEach((tile, y) => {
      for (const other of [column[y + 1], columns[x + 1]?.[y]]) {
        if (other?.shape !== tile.shape) continue;
        const merged = [...new Set([...sets.get(tile), ...sets.get(other)])];
        for (const member of merged) sets.set(member, merged);
      }
    }),
  );
  return [...new Set(sets.values())]
    .filter(({ length }) => length > 1)
    .map((set) => set.map(({ name }) => name).sort());
}

export const without = (columns, group) =>
  columns.map((column) => column.filter(({ name }) => !group.includes(name))).filter(({ length }) => length > 0);

export const isClearable = (columns) =>
  columns.length === 0 || groupsIn(columns).some((group) => isClearable(without(columns, group)));

/** Every way to play on, with the groups that it takes and its standard score. */
export function linesFrom(columns) {
  const lines = groupsIn(columns).flatMap((group) =>
    linesFrom(without(columns, group)).map(({ groups, score }) => ({
      groups: [group, ...groups],
      score: score + (group.length - 2) ** 2,
    })),
  );
  if (lines.length > 0) return lines;
  const shapes = columns.flat().map(({ shape }) => shape);
  const costs = [...new Set(shapes)].map((shape) => (shapes.filter((other) => other === shape).length - 2) ** 2);
  return [{ groups: [], score: costs.reduce((score, cost) => score - cost, shapes.length > 0 ? 0 : 1000) }];
}
