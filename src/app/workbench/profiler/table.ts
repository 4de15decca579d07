import { slowestTickOf, type Summary, type TimingStats } from '#profiler/summary';
import { el, setText, type Child } from '#view/ui/dom';
import { linkButton, showRows, tableRow, toolButton, type PanelContext } from '../panel.ts';
import { RENDERER_COLOUR, systemColour, VIEW_COLOUR } from './graph.ts';

const COLUMNS = {
  System: 'order',
  Mean: 'meanUs',
  p95: 'p95Us',
  Max: 'maxUs',
  Share: 'share',
  Entities: 'entities',
} as const;
type SortKey = (typeof COLUMNS)[keyof typeof COLUMNS];

export interface SystemTable {
  readonly element: HTMLElement;
  show(summary: Summary, view: TimingStats, renderer: TimingStats): void;
}

/** The systems by their share until a heading sorts them, with the view and the renderer below. */
export function createTable({ session, profile, goTo, inspect }: PanelContext): SystemTable {
  const { simulation, timeline } = session;
  const { timings } = profile;
  const { entries } = simulation.runner;
  const toggles = entries.map(() => el('input', { type: 'checkbox' }));
  const rows = entries.map(({ system: { name }, phase }, index) => {
    const toggle = toggles[index];
    toggle.style.accentColor = systemColour(index);
    toggle.addEventListener('change', () => timeline.switchSystem(name, toggle.checked));
    const showMatched = (): void => inspect({ search: name });
    const goToMax = (): void =>
      goTo(slowestTickOf(timings, timings.systems[index]) ?? simulation.world.tick);
    return row(
      el('label', { title: `Phase: ${phase}` }, toggle, name),
      linkButton('', goToMax, { title: `Go to the slowest tick of ${name}` }),
      linkButton('', showMatched, { title: `List what ${name} matched` }),
    );
  });
  const tickRow = row('Whole tick');
  const viewRow = legendRow('View', VIEW_COLOUR);
  const rendererRow = legendRow('Renderer', RENDERER_COLOUR);
  const body = el('tbody', {}, ...rows);
  let sortKey: SortKey = 'share';
  let descending = true;
  let systems: Summary['systems'] = [];

  const headings = Object.entries(COLUMNS).map(([label, key]) => {
    const sort = (): void => {
      descending = key === sortKey ? !descending : key !== 'order';
      sortKey = key;
      sortRows();
    };
    return el('th', { scope: 'col', 'data-key': key }, toolButton(label, sort));
  });

  function sortValue(index: number): number {
    if (sortKey === 'order') return index;
    const value = systems[index]?.[sortKey] ?? 0;
    // Rounded as it is shown, so that rows with next to no share don't keep changing places.
    return sortKey === 'share' ? Math.round(100 * value) : value;
  }

  function sortRows(): void {
    for (const heading of headings) {
      const direction = descending ? 'descending' : 'ascending';
      heading.setAttribute('aria-sort', heading.dataset.key === sortKey ? direction : 'none');
    }
    const order = [...rows.keys()].sort(
      (a, b) => (sortValue(a) - sortValue(b)) * (descending ? -1 : 1),
    );
    const sortedRows = order.map((i) => rows[i]);
    showRows(body, sortedRows);
  }

  const head = el('thead', {}, el('tr', {}, headings));
  const foot = el('tfoot', {}, tickRow, viewRow, rendererRow);
  return {
    element: el('table', { class: 'systems' }, head, body, foot),
    show(summary, view, renderer) {
      ({ systems } = summary);
      systems.forEach((system, i) => {
        const share = `${(100 * system.share).toFixed(0)}%`;
        fill(rows[i], system, share, String(Math.round(system.entities)));
        rows[i].style.setProperty('--share', share);
        const checked = timeline.isOn(entries[i]);
        rows[i].classList.toggle('off', !checked);
        Object.assign(toggles[i], { checked, disabled: simulation.isSealed });
      });
      fill(tickRow, summary.tick, '', String(simulation.world.entities.all.length));
      fill(viewRow, view);
      fill(rendererRow, renderer);
      // Rows are not reordered while the pointer or the focus is on them.
      if (!body.matches(':hover, :focus-within')) sortRows();
    },
  };
}

/** A row with a cell for each of `COLUMNS`. A button, if given, shows that cell's figure. */
function row(name: Child, maxButton?: Child, entitiesButton?: Child): HTMLTableRowElement {
  return tableRow(name, ['', '', maxButton, '', entitiesButton]);
}

function legendRow(name: string, colour: string): HTMLTableRowElement {
  const swatch = el('i');
  swatch.style.background = colour;
  return row([swatch, name]);
}

/** Writes the mean, p95 and maximum in a row's cells, and `rest` in the cells after them. */
function fill(line: HTMLTableRowElement, stats: TimingStats, ...rest: string[]): void {
  const { meanUs, p95Us, maxUs, averagedOver } = stats;
  const prefix = averagedOver > 1 ? '~' : '';
  const texts = [microseconds(meanUs), prefix + microseconds(p95Us), prefix + microseconds(maxUs)];
  [...texts, ...rest].forEach((text, i) => {
    const cell = line.cells[i + 1];
    setText(cell.querySelector('button') ?? cell, text);
  });
  line.title = averagedOver > 1 ? `p95 and max are of means of ${averagedOver} samples` : '';
}

function microseconds(value: number): string {
  return value.toFixed(value < 100 ? 1 : 0);
}
