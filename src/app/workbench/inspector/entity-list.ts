import type { Simulation } from '../../../engine/simulation.ts';
import { button, el, setText } from '../../../view/ui/dom.ts';
import type { Attempt } from './fields.ts';

/** The oldest of each kind that get a button. Any other can be picked in the play area. */
const MOST_LISTED = 12;

/** A row for each kind: its count, its entities, and a button to spawn one. */
export function createEntityList(
  { world, leg, run }: Simulation,
  select: (id: number) => void,
  attempt: Attempt,
): { element: HTMLElement; show(selected: number): void } {
  const body = el('tbody');
  const rows = new Map<string, HTMLTableRowElement>();

  function rowOf(kind: string): HTMLTableRowElement {
    const spawn = (): void => attempt(() => select(run.spawn(kind)));
    const adder = button('+', spawn, { class: '', 'aria-label': `Spawn ${kind}` });
    const cells = [
      el('td'),
      el('td', {}, el('span', { class: 'note' })),
      el('td', {}, kind !== 'player' && adder),
    ];
    return body.appendChild(el('tr', {}, el('th', { scope: 'row' }, kind), ...cells));
  }

  const chip = (id: number, label: string, selected: number): HTMLElement =>
    button(label, () => select(id), { class: '', 'aria-pressed': String(id === selected) });

  const bookkeeping = el('td', { colspan: 3 });
  function showBookkeeping(selected: number): void {
    const ids = world.entities.bookkeeping.map((entity) => world.serialOf(entity));
    const contents = [...ids, ids.indexOf(selected)].join();
    if (bookkeeping.dataset.contents === contents) return;
    bookkeeping.dataset.contents = contents;
    bookkeeping.replaceChildren(
      ...ids.map((id) => chip(id, world.kindOf(world.find(id)), selected)),
    );
  }
  const foot = el(
    'tfoot',
    {},
    el('tr', {}, el('th', { scope: 'row' }, 'Bookkeeping'), bookkeeping),
  );

  return {
    element: el('table', { class: 'kinds' }, body, foot),
    show(selected) {
      showBookkeeping(selected);
      const idsByKind = new Map(Object.keys(leg.kinds).map((kind) => [kind, [] as number[]]));
      for (const entity of world.entities.all) {
        idsByKind.get(world.kindOf(entity))?.push(world.serialOf(entity));
      }
      for (const [kind, ids] of idsByKind) {
        const row = rows.get(kind) ?? rowOf(kind);
        rows.set(kind, row);
        setText(row.cells[1], String(ids.length));
        const unlisted = Math.max(0, ids.length - MOST_LISTED);
        const listed = ids.slice(0, MOST_LISTED);
        const more = row.cells[2].lastElementChild as HTMLElement;
        setText(more, unlisted > 0 ? ` and ${unlisted} more` : '');
        const contents = [...listed, listed.indexOf(selected)].join();
        if (row.dataset.contents === contents) continue;
        row.dataset.contents = contents;
        row.cells[2].replaceChildren(...listed.map((id) => chip(id, `#${id}`, selected)), more);
      }
    },
  };
}
