import type { Recipe, Upgrade } from '#view/builds';
import { div, el, paragraph, picture, span, type Child } from '#view/ui/dom';
import { MenuScene } from './menu-scene.ts';
import { masthead, topBar } from './parts/header.ts';

const ingredient = ({ icon }: Upgrade, text: string): HTMLElement => span({}, picture(icon), text);

/** An evolution that is still to be found gives away its first perk, and its second's initial. */
function card({ name, icon, text, base, partner }: Recipe, isFound: boolean): HTMLElement {
  const recipe = paragraph(
    'recipe',
    ingredient(base, `${base.name} ${base.level}`),
    ' + ',
    isFound ? ingredient(partner, partner.name) : span('unknown', '?'),
  );
  const clue = `At level ${base.level}, ${base.name} needs a perk that begins with ${partner.name[0]}`;
  return el(
    'li',
    // So that the arrows can go through a list that is longer than the screen.
    { class: isFound && 'found', tabindex: 0 },
    picture(icon),
    div(
      {},
      el('h2', {}, isFound ? name : 'Not found yet'),
      recipe,
      paragraph('hint', isFound ? text : clue),
    ),
  );
}

/** Every evolution: those that the player has found, and a hint of each other one. */
export class CollectionScene extends MenuScene<'collection'> {
  protected render(): Child {
    const { evolutions } = this.route.catalogue;
    const isFound = ({ id }: Recipe): boolean => this.arcade.data.unlocks.evolutions.includes(id);
    const count = `${evolutions.filter(isFound).length} of ${evolutions.length} evolutions found`;
    const cards = evolutions.map((evolution) => card(evolution, isFound(evolution)));
    return [
      masthead('Collection', count),
      el('ul', { class: 'recipes', 'aria-label': 'Evolutions' }, cards),
      topBar(this.arcade),
    ];
  }
}
