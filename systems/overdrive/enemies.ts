import { Collider, Group, Lifetime, Passing } from '#components/index';
import { Announced, Breakable, Threat } from '#components/overdrive';
import type { Entity, Motion, Prefab, World } from '#engine';

export interface Body {
  readonly radius: number;
  /** How many gems or stars the enemy drops. If left out, the enemy can't be broken. */
  readonly loot?: number;
  /** The radius round the enemy's picture and all that orbits it, if well beyond `radius`. */
  readonly reach?: number;
}

/** An enemy's picture extends this many pixels beyond its collider. */
export const PICTURE_MARGIN = 4;

/** Makes the entity harmful, with a round collider. */
export function attachThreat(world: World, entity: Entity, { radius, loot }: Body): void {
  world.attach(entity, Threat);
  world.attach(entity, Collider, { radius, group: Group.hazard });
  if (loot !== undefined) world.attach(entity, Breakable, { loot });
}

/** The prefab of a threat that is announced, crosses the board and is removed. `also` attaches more. */
export function passingThreat(body: Body, also?: Prefab): Prefab {
  return (world, entity) => {
    attachThreat(world, entity, body);
    world.attach(entity, Announced);
    world.attach(entity, Passing, { margin: (body.reach ?? body.radius) + PICTURE_MARGIN });
    also?.(world, entity);
  };
}

export type HazardTiming = { readonly windUpTicks: number; readonly ticks: number };

/** Makes the entity a hazard that shows a warning for `windUpTicks`, and then harms for `ticks`. */
export function attachTimedHazard(
  world: World,
  entity: Entity,
  { windUpTicks, ticks }: HazardTiming,
): void {
  world.attach(entity, Threat, { harmlessFor: windUpTicks });
  world.attach(entity, Lifetime, { endsAt: world.tick + windUpTicks + ticks });
}

/** Spawns something that the view should announce. */
export function appear(world: World, kind: string, motion?: Motion): Entity {
  const entity = world.spawn(kind, motion);
  world.emit('appeared', entity);
  return entity;
}
