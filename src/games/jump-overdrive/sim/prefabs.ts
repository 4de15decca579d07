import { Collider, Group } from '#components/index';
import { clamp, Position, type Entity, type Motion } from '#engine';
import { Announced, Breakable, RectangleShape, Threat } from '#components/overdrive';
import {
  attachThreat,
  attachTimedHazard,
  type Body,
  type HazardTiming,
} from '#systems/overdrive/enemies';
import { windUp } from '#systems/overdrive/threats';
import { placeInView } from '#systems/platformer/prefabs';
import { Patrol, Stompable } from './components.ts';
import { speedFactor } from './difficulty.ts';
import type { JumpOverdriveWorld, JumpPrefab } from './rules.ts';

/** Whether the entity is between the view's top and bottom. */
export function isInView(world: JumpOverdriveWorld, entity: Entity): boolean {
  const margin = world.has(entity, Collider) ? world.store(Collider).radius[entity] / 2 : 0;
  const y = world.store(Position).y[entity] - world.stats.cameraY;
  return y >= margin && y <= world.rules.view.height;
}

interface Monster extends Body {
  readonly health?: number;
  /** A monster with a `speed` moves back and forth across the view. */
  readonly speed?: number;
  /** A spiked monster can't be stomped. */
  readonly isSpiked?: boolean;
}

/** A monster that survives a strike can't be struck again for this long. */
const RECOVERY_TICKS = 10;

/** The prefab of a monster that can be shot and stomped. `also` attaches more. */
export function monster(body: Monster, also?: JumpPrefab): JumpPrefab {
  return (world, entity) => {
    placeInView(world, entity, body.radius);
    attachThreat(world, entity, body);
    const { radius, health = 1, loot = 0, speed } = body;
    world.attach(entity, Breakable, { health, loot, recovery: RECOVERY_TICKS });
    if (!body.isSpiked) world.attach(entity, Stompable);
    if (speed) startPatrol(world, entity, { speed, margin: radius });
    also?.(world, entity);
  };
}

type Route = { readonly speed: number; readonly margin: number };

/** Has the entity move back and forth, turning `margin` from the sides. */
export function startPatrol(world: JumpOverdriveWorld, entity: Entity, route: Route): void {
  const { speed, margin } = route;
  world.attach(entity, Patrol, { minX: margin, maxX: world.rules.view.width - margin });
  world.place(entity, { vx: speed * speedFactor(world) });
}

type Column = HazardTiming & { readonly halfWidth: number };

/** A column's half height: more than the view can scroll while the column lasts. */
const COLUMN_REACH = 4000;

/** The prefab of a vertical beam, such as lightning, which shows a warning first. */
export function column(shape: Column): JumpPrefab {
  const size = { halfWidth: shape.halfWidth, halfHeight: COLUMN_REACH };
  return (world, entity) => {
    placeInView(world, entity, COLUMN_REACH);
    world.attach(entity, RectangleShape, { ...size, group: Group.hazard });
    attachTimedHazard(world, entity, shape);
    world.attach(entity, Announced);
  };
}

/** Spawns a column at `x`, moved in from the sides if need be so that all of its width shows. */
export function spawnColumn(world: JumpOverdriveWorld, kind: string, x: number): void {
  const entity = world.spawn(kind);
  const halfWidth = world.store(RectangleShape).halfWidth[entity];
  world.place(entity, { x: clamp(x, halfWidth, world.rules.view.width - halfWidth) });
  windUp(world, entity, world.store(Threat).harmlessFor[entity]);
}

/** Shows a blast's area for the length of a fuse, after which it harms for a moment. */
export function spawnBlast(world: JumpOverdriveWorld, at: Motion): void {
  const { fuseTicks, blastTicks } = world.rules.explosive;
  const blast = world.spawn('blast', at);
  windUp(world, blast, fuseTicks);
  attachTimedHazard(world, blast, { windUpTicks: fuseTicks, ticks: blastTicks });
}
