import type { Options } from '../../src/engine/world.ts';
import type { Result } from '../../src/storage/records.ts';
import type { Presentation } from '../../src/view/presentation.ts';
import { el } from '../../src/view/ui/dom.ts';
import { capitalise, formatDate, formatNumber } from '../../src/view/ui/format.ts';

/** As in "Level 3 · 2,480 points". */
export function describeResult({ rankBy }: Presentation, { stats }: Result): string {
  const describe = (stat: string): string =>
    stat === 'score' ? `${formatNumber(stats.score)} points` : `${capitalise(stat)} ${stats[stat]}`;
  return rankBy.map(describe).join(' · ');
}

export function resultsPanel(game: Presentation, options: Options, results: Result[]): HTMLElement {
  const tags = Object.values(options).map((value) =>
    el('span', { class: 'tag' }, capitalise(String(value))),
  );
  return el(
    'section',
    { class: 'panel results', 'aria-labelledby': 'results-title' },
    el('h2', { id: 'results-title' }, 'Top ten ', ...tags),
    results.length > 0
      ? resultsTable(game, results)
      : el('p', { class: 'empty' }, 'No results yet. The first place is yours for the taking.'),
  );
}

function resultsTable({ rankBy }: Presentation, results: Result[]): HTMLElement {
  const headings = ['#', ...rankBy.map(capitalise), 'Date'];
  const rows = results.map(({ stats, date }, index) => {
    const cells = [String(index + 1), ...rankBy.map((stat) => formatNumber(stats[stat]))];
    return el(
      'tr',
      {},
      ...cells.map((text) => el('td', {}, text)),
      el('td', { class: 'date' }, formatDate(date)),
    );
  });
  return el(
    'table',
    {},
    el('thead', {}, el('tr', {}, ...headings.map((text) => el('th', { scope: 'col' }, text)))),
    el('tbody', {}, ...rows),
  );
}
