import { Box, Group, Passing, Wrapping } from '#components/index';
import { Platform } from '#components/platformer';
import type { Entity, World } from '#engine';
import { cameraY } from './camera.ts';

type Size = { readonly width: number; readonly height: number };

/** A platform's size in pixels, and its `Platform` fields. */
export type Surface = Size & { readonly bounce: number; readonly fragile?: number };

type PlatformerWorld = World<{
  readonly view: Size;
  readonly player: Size & { readonly footInset: number };
  readonly platform: Omit<Surface, 'width'>;
}>;

/** Puts the entity in the middle of the view. It is removed once it is `margin` below the view. */
export function placeInView(world: PlatformerWorld, entity: Entity, margin: number): void {
  const { view } = world.rules;
  world.place(entity, { x: view.width / 2, y: cameraY(world) + view.height / 2 });
  world.attach(entity, Passing, { margin });
}

/** Stands the player on the floor, with feet that land on platforms. */
export function attachJumper(world: PlatformerWorld, entity: Entity): void {
  const { view, player, platform } = world.rules;
  const feet = { halfWidth: player.width / 2 - player.footInset, offsetY: player.height / 2 };
  world.place(entity, { x: view.width / 2, y: view.height - platform.height - feet.offsetY });
  world.attach(entity, Wrapping);
  world.attach(entity, Box, { ...feet, group: Group.player, hits: Group.platform });
}

/** Makes the entity something to land on, in the middle of the view. */
export function attachPlatform(world: PlatformerWorld, entity: Entity, surface: Surface): void {
  const [halfWidth, halfHeight] = [surface.width / 2, surface.height / 2];
  placeInView(world, entity, halfHeight);
  world.attach(entity, Platform, { bounce: surface.bounce, fragile: surface.fragile ?? 0 });
  world.attach(entity, Box, { halfWidth, halfHeight, group: Group.platform });
}

/** The prefab of the platform that a run starts on, which spans the view. */
export function floor(world: PlatformerWorld, entity: Entity): void {
  const { view, platform } = world.rules;
  attachPlatform(world, entity, { ...platform, width: view.width });
  world.place(entity, { y: view.height - platform.height / 2 });
}
