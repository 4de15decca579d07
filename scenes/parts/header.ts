import type { Presentation } from '../../src/view/presentation.ts';
import { el } from '../../src/view/ui/dom.ts';

export function gameHeader({ title, tagline }: Presentation): HTMLElement {
  return el('header', { class: 'masthead' }, el('h1', {}, title), el('p', {}, tagline));
}
