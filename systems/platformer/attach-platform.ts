import { Box, Group } from '#components/index';
import { Platform } from '#components/platformer';
import type { Entity, World } from '#engine/world';

/** A platform's size in pixels, and its `Platform` fields. */
export type Surface = { width: number; height: number; bounce: number; fragile?: number };

export function attachPlatform(world: World, entity: Entity, surface: Surface): void {
  const [halfWidth, halfHeight] = [surface.width / 2, surface.height / 2];
  world.attach(entity, Platform, { bounce: surface.bounce, fragile: surface.fragile ?? 0 });
  world.attach(entity, Box, { halfWidth, halfHeight, group: Group.platform });
}
