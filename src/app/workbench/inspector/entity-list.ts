import { isBookkeeping } from '#engine';
import { el, setChildren, span } from '#view/ui/dom';
import { tableRow, toolButton } from '../panel.ts';
import type { SearchResult } from './search.ts';
import type { InspectorContext } from './context.ts';

/** How many entities of each kind get a button. The rest can be picked in the play area. */
const MOST_LISTED = 12;

type EntityList = { element: HTMLElement; show(found: SearchResult): void };
type EntityLink = readonly [id: number, label: string];

/** A row for each kind that was found: its count, its entities, and a button to spawn one. */
export function createEntityList(context: InspectorContext): EntityList {
  const { session, selection, select, tryEdit } = context;
  const { leg, run } = session.simulation;
  const kinds = Object.keys(leg.kinds);
  const spawnButton = (kind: string, label: string): HTMLElement =>
    toolButton(label, () => tryEdit(() => select(run.spawn(kind))), {
      'aria-label': `Spawn ${kind}`,
    });
  // A kind with no entities gets only its spawn button, or a large game's kinds would fill the panel.
  const absentKindButtons = kinds.map((kind) => spawnButton(kind, `+ ${kind}`));
  const rows = kinds.map((kind) =>
    tableRow(kind, ['', '', kind !== 'player' && spawnButton(kind, '+')]),
  );
  // A bookkeeping entity holds only data, such as a timer, and has no place in the play area.
  const bookkeepingCell = el('td', { colspan: 3 });
  const bookkeepingRow = el('tr', {}, el('th', { scope: 'row' }, 'Bookkeeping'), bookkeepingCell);

  /** Gives each entity a button in `cell`, unless the cell already shows just that. */
  function fill(cell: HTMLElement, links: EntityLink[], more = ''): void {
    const selected = selection.id;
    const contents = [...links, links.findIndex(([id]) => id === selected), more].join();
    if (cell.dataset.contents === contents) return;
    cell.dataset.contents = contents;
    const buttons = links.map(([id, label]) =>
      toolButton(label, () => select(id), { 'aria-pressed': String(id === selected) }),
    );
    setChildren(cell, buttons, span('note', more));
  }

  const absentKinds = el('tr', {}, el('td', { colspan: 4 }, absentKindButtons));
  const sections = [el('tbody', {}, rows), el('tfoot', {}, bookkeepingRow, absentKinds)];
  return {
    element: el('table', { class: 'kinds' }, sections),
    show({ entities, showsKind }) {
      const idsByKind = new Map(kinds.map((kind) => [kind, [] as number[]]));
      for (const { id, kind } of entities) if (!isBookkeeping(id)) idsByKind.get(kind)?.push(id);
      [...idsByKind].forEach(([kind, ids], i) => {
        const { cells } = rows[i];
        rows[i].hidden = ids.length === 0;
        absentKindButtons[i].hidden = ids.length > 0 || !showsKind(kind);
        cells[1].textContent = String(ids.length);
        const buttons = ids.slice(0, MOST_LISTED).map((id) => [id, `#${id}`] as const);
        const unlisted = ids.length - buttons.length;
        fill(cells[2], buttons, unlisted > 0 ? ` and ${unlisted} more` : '');
      });
      const bookkeeping = entities.filter(({ id }) => isBookkeeping(id));
      const links = bookkeeping.map(({ id, kind }): EntityLink => [id, kind]);
      bookkeepingRow.hidden = links.length === 0;
      fill(bookkeepingCell, links);
    },
  };
}
