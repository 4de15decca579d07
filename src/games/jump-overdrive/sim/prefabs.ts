import { Collider, Group, Passing, Position } from '#components/index';
import { Announced, Breakable, RectangleShape } from '#components/overdrive';
import { clamp } from '#engine/maths';
import type { Entity, Prefab } from '#engine/world';
import { threat, timedStrike, type Body, type StrikeTiming } from '#systems/overdrive/enemies';
import { windUp } from '#systems/overdrive/threats';
import { Patrol, Stompable } from './components.ts';
import { speedFactor } from './difficulty.ts';
import type { JumpOverdriveWorld } from './rules.ts';

/** Puts the entity in the middle of the view. It is removed once it is `margin` below the view. */
export function placeInView(world: JumpOverdriveWorld, entity: Entity, margin: number): void {
  const { view } = world.rules;
  world.place(entity, { x: view.width / 2, y: world.stats.cameraY + view.height / 2 });
  world.attach(entity, Passing, { margin });
}

/** Whether the entity is between the view's top and bottom. */
export function isInView(world: JumpOverdriveWorld, entity: Entity): boolean {
  const margin = world.has(entity, Collider) ? world.store(Collider).radius[entity] / 2 : 0;
  const y = world.store(Position).y[entity] - world.stats.cameraY;
  return y >= margin && y <= world.rules.view.height;
}

export interface Monster extends Body {
  readonly health?: number;
  /** A spiked monster can't be stomped. */
  readonly isSpiked?: boolean;
}

/** A monster that survives a strike can't be struck again for this long. */
const RECOVERY_TICKS = 10;

/** The prefab of a monster that can be shot and stomped. `also` attaches more. */
export function monster(
  body: Monster,
  also?: Prefab<JumpOverdriveWorld>,
): Prefab<JumpOverdriveWorld> {
  return (world, entity) => {
    placeInView(world, entity, body.radius);
    threat(world, entity, body);
    const { health = 1, loot = 0 } = body;
    world.attach(entity, Breakable, { health, loot, recovery: RECOVERY_TICKS });
    if (!body.isSpiked) world.attach(entity, Stompable);
    also?.(world, entity);
  };
}

/** Has the entity move back and forth, turning `margin` from the sides. */
export function patrol(
  world: JumpOverdriveWorld,
  entity: Entity,
  speed: number,
  margin: number,
): void {
  world.attach(entity, Patrol, { minX: margin, maxX: world.rules.view.width - margin });
  world.place(entity, { vx: speed * speedFactor(world) });
}

export type Column = StrikeTiming & { readonly halfWidth: number };

/** A column's half height: more than the view can scroll while the column lasts. */
const COLUMN_REACH = 4000;

/** The prefab of a vertical strike, such as lightning, which shows a warning first. */
export function column(shape: Column): Prefab<JumpOverdriveWorld> {
  const { halfWidth } = shape;
  return (world, entity) => {
    placeInView(world, entity, COLUMN_REACH);
    world.attach(entity, RectangleShape, {
      halfWidth,
      halfHeight: COLUMN_REACH,
      group: Group.hazard,
    });
    timedStrike(world, entity, shape);
    world.attach(entity, Announced);
  };
}

/** Spawns a column at `x`, moved in from the sides if need be so that all of its width shows. */
export function strikeDown(
  world: JumpOverdriveWorld,
  kind: string,
  x: number,
  shape: Column,
): void {
  const { halfWidth, windUpTicks } = shape;
  const entity = world.spawn(kind, { x: clamp(x, halfWidth, world.rules.view.width - halfWidth) });
  windUp(world, entity, windUpTicks);
}
