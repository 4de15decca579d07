import { seconds, type World } from '#engine';
import type { Evolution } from '#systems/overdrive/perk';
import { div, el, hudMessages, picture, setChildren } from '#view';
import { perkPictureUrl } from './perk-pictures.ts';

const SHOWN_TICKS = seconds(3);

/** Names a new evolution and says what it does. A stage's banner often comes at the same moment. */
export class EvolutionBanner {
  private readonly element = div({ class: 'evolution-banner', hidden: true });
  private since = -Infinity;

  constructor(
    hud: HTMLElement,
    private readonly world: World,
  ) {
    hudMessages(hud).append(this.element);
  }

  show({ id, name }: Evolution, text: string): void {
    this.since = this.world.tick;
    const words = el('p', {}, el('strong', {}, name), text);
    setChildren(this.element, picture(perkPictureUrl(id)), words);
  }

  update(): void {
    // The age is negative once the run has been rewound.
    const age = this.world.tick - this.since;
    this.element.toggleAttribute('hidden', age < 0 || age >= SHOWN_TICKS);
  }
}
