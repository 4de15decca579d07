import type { Arcade } from '#app/arcade';
import { interpolate } from '#view/motion';
import { mark } from '#view/ui/dom';
import { locate } from './locate.ts';

/** Tells the style sheet which quarter of the play area the player is in, so a menu can avoid it. */
export function markPlayerSide(screen: HTMLElement, arcade: Arcade): void {
  const world = arcade.display.session?.simulation.world;
  const seen = world && locate(arcade, interpolate(world, world.player, 1));
  if (!seen) return;
  const { x, y } = seen;
  // The margin stops the menu from flipping sides when the player is at the centre.
  const place = `${x <= 0.505 ? 'left' : 'right'} ${y <= 0.505 ? 'top' : 'bottom'}`;
  mark(screen, 'player', place);
}
