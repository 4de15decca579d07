import type { ControlHint, Presentation } from '../../src/view/presentation.ts';
import { el, picture } from '../../src/view/ui/dom.ts';

function keys(className: string, ...labels: string[]): HTMLElement {
  return el('span', { class: className }, ...labels.map((label) => el('kbd', {}, label)));
}

function keysFor(control: ControlHint['control']): HTMLElement[] {
  switch (control) {
    case 'move':
      return [keys('keys cross', '▲', '◀', '▼', '▶'), keys('keys cross', 'W', 'A', 'S', 'D')];
    case 'steer':
      return [keys('keys', '◀', '▶'), keys('keys', 'A', 'D')];
    case 'fire':
      return [keys('keys long', 'Space')];
    case 'pause':
      return [keys('keys', 'Enter')];
  }
}

/** A picture of the keys, with what each does. */
export function controlsPicture({ controls }: Presentation): HTMLElement {
  const items = controls.map(({ control, label }) =>
    el('li', {}, el('div', {}, ...keysFor(control)), el('span', {}, label)),
  );
  return el('ul', { class: 'controls', 'aria-label': 'Controls' }, ...items);
}

/** A picture of each thing that the player meets. */
export function legend({ things }: Presentation): HTMLElement {
  const items = things.map((thing) =>
    el(
      'li',
      {},
      picture(thing.picture),
      el('div', {}, el('strong', {}, thing.name), el('span', {}, thing.text)),
    ),
  );
  return el('ul', { class: 'legend' }, ...items);
}
