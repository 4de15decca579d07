import { div, el } from '#view/ui/dom';

/** A list of figures, each given as its label and its value. */
export function statList(className: string, stats: (readonly [string, string])[]): HTMLElement {
  const items = stats.map(([label, value]) => div({}, el('dt', {}, label), el('dd', {}, value)));
  return el('dl', { class: className }, items);
}
