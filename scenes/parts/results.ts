import type { Result } from '../../src/storage/records.ts';
import type { Presentation } from '../../src/view/presentation.ts';
import { el } from '../../src/view/ui/dom.ts';
import { saveFile } from '../../src/view/ui/files.ts';
import { capitalise, formatNumber } from '../../src/view/ui/format.ts';

/** As in "Level 3 · 2,480 points". */
export function describeResult({ rankBy }: Presentation, { stats, assisted }: Result): string {
  const describe = (stat: string): string =>
    stat === 'score' ? `${formatNumber(stats.score)} points` : `${capitalise(stat)} ${stats[stat]}`;
  return rankBy.map(describe).join(' · ') + (assisted ? ' (assisted)' : '');
}

export function figures(
  className: string,
  entries: readonly (readonly [string, string])[],
): HTMLElement {
  const items = entries.map(([label, value]) =>
    el('div', {}, el('dt', {}, label), el('dd', {}, value)),
  );
  return el('dl', { class: className }, ...items);
}

export function saveReplay(game: string, score: number, text: string): void {
  saveFile(`${game}-${score}-points.replay.json`, text);
}
