import type { Arcade } from '#app/arcade';
import type { Manifest } from '#view/manifest';
import { button, div, el, paragraph, type Child } from '#view/ui/dom';

export function masthead(title: Child, tagline?: string): HTMLElement {
  return el(
    'header',
    { class: 'masthead' },
    el('h1', {}, title),
    tagline ? paragraph({}, tagline) : undefined,
  );
}

/** A page about one game: its title, then `body`, and the top bar with any further button. */
export function gamePage(arcade: Arcade, game: Manifest, body: Child, barButton?: Child): Child {
  return [masthead(game.title, game.tagline), body, topBar(arcade, barButton)];
}

/** The Home button and any others. The bar shows at the top, but is last in the tab order. */
export function topBar({ navigator }: Arcade, ...others: Child[]): HTMLElement {
  const home = button('Home', () => navigator.goHome(), { class: 'button quiet back' });
  return div('top-bar', !navigator.isHome && home, ...others);
}
