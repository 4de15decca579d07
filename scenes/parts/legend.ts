import type { HowToPlay } from '#view/manifest';
import { div, el, picture, span } from '#view/ui/dom';

/** A list of the things that the player meets in a game, each with a picture. */
export function legend({ things }: HowToPlay): HTMLElement {
  const items = things.map(({ picture: url, name, text }) =>
    el('li', {}, picture(url), div({}, el('strong', {}, name), span({}, text))),
  );
  return el('ul', { class: 'legend' }, items);
}
