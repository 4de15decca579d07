import type { Arcade } from '#app/arcade';
import { interpolate } from '#view/motion';
import { mark } from '#view/ui/dom';

/** Tells the style sheet which quarter of the play area the player is in, so a menu can avoid it. */
export function markPlayerSide(screen: HTMLElement, { display, viewport }: Arcade): void {
  const world = display.session?.simulation.world;
  if (!world) return;
  const at = interpolate(world, world.player, 1);
  const { x, y } = viewport.normalise(display.view?.project?.(at) ?? at);
  // The margin stops the menu from flipping sides when the player is at the centre.
  const place = `${x <= 0.505 ? 'left' : 'right'} ${y <= 0.505 ? 'top' : 'bottom'}`;
  mark(screen, 'player', place);
}
