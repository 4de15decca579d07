import type { Arcade } from '#app/arcade';
import type { MissionProgress } from '#app/achievements';
import { portrait } from '#view/skins/portrait';
import { outfitOf, SKINS, type Price, type Skin } from '#view/skins/table';
import { button, div, markPressed, paragraph } from '#view/ui/dom';
import { wear } from './missions.ts';

function describePrice(price: Price, { game }: MissionProgress): string {
  if ('missions' in price)
    return `finish ${price.missions} mission${price.missions > 1 ? 's' : ''} of ${game.title}`;
  const { medal, games } = price;
  return `win ${medal}${medal === 'gold' ? '' : ' or better'} in ${games > 1 ? `${games} games` : 'any game'}`;
}

/** Buttons to choose a character's skin (on screen, a "look"). A caption names the one pointed at. */
export function skinPicker(
  arcade: Arcade,
  progress: MissionProgress,
  owned: ReadonlySet<Skin>,
): HTMLElement {
  const { figure } = progress;
  const skins = SKINS[figure];
  const worn = (): Skin => outfitOf(arcade.data.settings.get('skins'))[figure];
  const describe = (skin: Skin): string =>
    skin.price && !owned.has(skin)
      ? `${skin.name}: ${describePrice(skin.price, progress)}`
      : skin.name;
  const nextToEarn = skins.find((skin) => !owned.has(skin));
  const caption = paragraph(
    { class: 'hint', 'aria-hidden': 'true' },
    describe(nextToEarn ?? worn()),
  );
  const buttons = skins.map((skin) => {
    const choose = (): void => {
      if (owned.has(skin)) wear(arcade, figure, skin);
      markWorn();
    };
    const skinButton = button(portrait(figure, skin), choose, {
      class: 'skin',
      'aria-label': describe(skin),
      'aria-disabled': String(!owned.has(skin)),
    });
    for (const type of ['focus', 'pointerenter']) {
      skinButton.addEventListener(type, () => (caption.textContent = describe(skin)));
    }
    return skinButton;
  });
  const markWorn = (): void => markPressed(buttons, skins.indexOf(worn()));
  markWorn();
  return div('rack', div({}, buttons), caption);
}
