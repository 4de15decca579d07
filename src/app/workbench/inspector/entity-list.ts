import type { Simulation } from '../../../engine/simulation.ts';
import { button, el, setText } from '../../../view/ui/dom.ts';
import type { Attempt } from './fields.ts';

/** The oldest of each kind that get a button. Any other can be picked in the play area. */
const MOST_LISTED = 12;

/** A row for each kind: its count, its entities, and a button to spawn one. */
export function createEntityList(
  { world, game, run }: Simulation,
  select: (id: number) => void,
  attempt: Attempt,
): { element: HTMLElement; show(selected: number): void } {
  const body = el('tbody');
  const rows = new Map<string, HTMLTableRowElement>();

  function rowOf(kind: string): HTMLTableRowElement {
    const spawn = (): void => attempt(() => select(run.spawn(kind)));
    const adder = button('+', spawn, { class: '', 'aria-label': `Spawn ${kind}` });
    const canSpawn = kind !== 'player' && kind in game.prefabs;
    const cells = [
      el('td'),
      el('td', {}, el('span', { class: 'note' })),
      el('td', {}, canSpawn && adder),
    ];
    return body.appendChild(el('tr', {}, el('th', { scope: 'row' }, kind), ...cells));
  }

  return {
    element: el('table', { class: 'kinds' }, body),
    show(selected) {
      const known = [...Object.keys(game.prefabs), ...rows.keys()];
      const idsByKind = new Map(known.map((kind) => [kind, [] as number[]]));
      for (const entity of world.entities.all) {
        const kind = world.kindOf(entity);
        if (!idsByKind.has(kind)) idsByKind.set(kind, []);
        idsByKind.get(kind)?.push(world.serialOf(entity));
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
        const chip = (id: number): HTMLElement =>
          button(`#${id}`, () => select(id), {
            class: '',
            'aria-pressed': String(id === selected),
          });
        row.cells[2].replaceChildren(...listed.map(chip), more);
      }
    },
  };
}
