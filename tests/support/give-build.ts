import type { World } from '#engine';
import { setPerkLevel } from '#systems/overdrive/perk';

/** Gives the player these levels, by perk. The next tick adds any evolution that they make. */
export function giveBuild(world: World, levels: Readonly<Record<string, number>>): void {
  for (const [id, level] of Object.entries(levels)) setPerkLevel(world, world.player, id, level);
}
