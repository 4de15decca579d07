import { div, el, type Child } from '#view/ui/dom';

/** Holds a run's outcome. It is an alert, so that a screen reader announces the outcome. */
export function outcomeAlert(...children: Child[]): HTMLElement {
  return div({ class: 'outcome', role: 'alert' }, children);
}

export function statList(className: string, stats: (readonly [string, string])[]): HTMLElement {
  const items = stats.map(([label, value]) => div({}, el('dt', {}, label), el('dd', {}, value)));
  return el('dl', { class: className }, items);
}
