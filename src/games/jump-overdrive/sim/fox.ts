import { Collider, Group, Wrapping } from '#components/index';
import { Momentum, Weight } from '#components/platformer';
import type { Entity } from '#engine';
import { attachJumper, placeInView } from '#systems/platformer/prefabs';
import { positionOf } from '#systems/positions';
import { Acorn, Climate, Ink, Outline, HarmlessFall, Progress } from './components.ts';
import type { JumpOverdriveWorld } from './rules.ts';

/** The player. */
export function fox(world: JumpOverdriveWorld, entity: Entity): void {
  const { player, climate, progress } = world.rules;
  attachJumper(world, entity);
  const { y } = positionOf(world, entity);
  const group = Group.player;
  world.attach(entity, Momentum);
  world.attach(entity, Weight);
  world.attach(entity, Climate, { gravity: climate.gravity });
  // The foxes share their progress, which seat 0's holds.
  if (entity === world.player)
    world.attach(entity, Progress, { bestY: y, bestLandingY: y, stallsAt: progress.patienceTicks });
  world.attach(entity, HarmlessFall);
  world.attach(entity, Collider, { radius: player.radius, group, hits: Group.hazard });
  const outline = {
    halfWidth: player.width / 2 - player.outlineInset,
    halfHeight: player.height / 2,
  };
  world.attach(entity, Outline, { ...outline, group, hits: Group.hazard | Group.pickup });
}

/** The fox's shot. */
export function acorn(world: JumpOverdriveWorld, entity: Entity): void {
  const { radius, speed } = world.rules.acorn;
  placeInView(world, entity, radius);
  world.place(entity, { vy: -speed });
  world.attach(entity, Acorn);
  world.attach(entity, Wrapping);
  world.attach(entity, Collider, { radius, group: Group.player, hits: Group.hazard });
}

/** The ink is a flood that rises from below the view, so that the fox has to keep climbing. */
export function inkPrefab(world: JumpOverdriveWorld, entity: Entity): void {
  const { view, ink } = world.rules;
  world.place(entity, { x: view.width / 2, y: world.stats.cameraY + view.height + ink.depth });
  world.attach(entity, Ink);
}
