import { Attached, Orbit, Velocity } from '../../../components/index.ts';
import { Threat, WindUp } from '../../../components/overdrive.ts';
import { clamp } from '../../../engine/maths.ts';
import type { Entity } from '../../../engine/world.ts';
import type { BeltWorld } from '../../../games/asteroids-overdrive/rules.ts';
import { drawEntryMarker } from '../../asteroids/marker.ts';
import type { Pose, Sprites } from '../../sprites.ts';
import type { Vector } from '../../viewport.ts';

/** What a look draws with. `tick` has a fraction, and stands still when the world does. */
export interface Easel {
  readonly sprites: Sprites;
  readonly world: BeltWorld;
  readonly tick: number;
  placeOf(this: void, entity: Entity): Vector;
}

export type Look = (easel: Easel, entity: Entity, at: Vector) => void;
export type Looks = Readonly<Partial<Record<string, Look>>>;

/** Particles are at 0, so that no effect can hide a threat. */
export const Depth = {
  field: -0.8,
  warning: -0.4,
  trail: 0.3,
  loot: 0.5,
  threat: 1.5,
  shot: 1.8,
  rocket: 2,
};

/** Long enough to cross the board from anywhere. */
const RAY = 1500;

export function speedOf({ world }: Easel, entity: Entity): number {
  const { x, y } = world.store(Velocity);
  return Math.hypot(x[entity], y[entity]);
}

/** The way that it flies, or while it winds up, will fly. */
export function courseOf({ world }: Easel, entity: Entity): number {
  const { aimX, aimY } = world.store(WindUp);
  if (world.has(entity, WindUp)) return Math.atan2(aimY[entity], aimX[entity]);
  const { x, y } = world.store(Velocity);
  return Math.atan2(y[entity], x[entity]);
}

/** How far it has wound up, from 0 to 1. Undefined if it isn't winding up. */
export function woundOf({ world, tick }: Easel, entity: Entity): number | undefined {
  if (!world.has(entity, WindUp)) return undefined;
  const { since, launchAt } = world.store(WindUp);
  return clamp((tick - since[entity]) / (launchAt[entity] - since[entity]), 0, 1);
}

/** What can't do harm yet is faint. */
export function solidity({ world }: Easel, entity: Entity): number {
  if (!world.has(entity, Threat)) return 1;
  return 1 - 0.55 * clamp(world.store(Threat).harmlessFor[entity] / 10, 0, 1);
}

export function ahead(at: Vector, angle: number, distance: number): Vector {
  return { x: at.x + Math.cos(angle) * distance, y: at.y + Math.sin(angle) * distance };
}

/** Stretches a picture that runs along x from `from`, for `length` at `angle`. */
export function drawStrip(
  { sprites }: Easel,
  picture: string,
  from: Vector,
  angle: number,
  length: number,
  pose: Pose,
): void {
  const { x, y } = ahead(from, angle, length / 2);
  const scale = length / sprites.widthOf(picture);
  sprites.draw(picture, x, y, { scaleY: 1, ...pose, scale, rotation: angle });
}

/** The path that something is about to take, with chevrons running down it. */
export function drawLane(
  easel: Easel,
  from: Vector,
  angle: number,
  width: number,
  alpha: number,
): void {
  const depth = Depth.warning;
  drawStrip(easel, 'lane', from, angle, RAY, { scaleY: width / 64, alpha, depth });
  for (let along = (easel.tick * 4) % 150; along < RAY; along += 150) {
    const { x, y } = ahead(from, angle, along);
    easel.sprites.draw('chevron', x, y, { rotation: angle, scale: 0.8, alpha: 0.8 * alpha, depth });
  }
}

/** Draws a threat that crosses the board: its warning, its trail if it is fast, and itself. */
export function drawPasser(
  easel: Easel,
  entity: Entity,
  at: Vector,
  picture: string,
  radius: number,
  pose: Pose,
): void {
  const { sprites, world } = easel;
  drawEntryMarker(sprites, world, entity, at, 0.6 + radius / 45);
  const speed = speedOf(easel, entity);
  if (speed > 3) {
    const [angle, length] = [courseOf(easel, entity), radius + 20 * speed];
    const trail = {
      scaleY: radius / 16,
      alpha: Math.min(0.6, (speed - 2.4) / 4),
      depth: Depth.trail,
    };
    drawStrip(easel, 'streak', ahead(at, angle, -length), angle, length, trail);
  }
  sprites.draw(picture, at.x, at.y, { depth: Depth.threat, ...pose });
}

/** A shot swells on its shooter, with a line along its aim, and then flies with a trail. */
export function shotLook(picture: string, spin = 0): Look {
  return (easel, entity, at) => {
    const wound = woundOf(easel, entity);
    const angle = courseOf(easel, entity);
    if (wound === undefined) {
      const trail = { scaleY: 0.5, alpha: 0.5, depth: Depth.trail };
      drawStrip(easel, 'streak', ahead(at, angle, -60), angle, 60, trail);
    } else {
      const line = { alpha: 0.25 + 0.5 * wound, depth: Depth.warning };
      drawStrip(easel, 'aim-line', at, angle, 40 + 150 * wound, line);
    }
    easel.sprites.draw(picture, at.x, at.y, {
      rotation: angle + spin * easel.tick,
      scale: 0.4 + 0.6 * (wound ?? 1),
      depth: Depth.shot,
    });
  };
}

/** A faint line from something in orbit to what it circles. */
export function drawTether(easel: Easel, entity: Entity, at: Vector): void {
  const { world } = easel;
  if (!world.has(entity, Attached)) return;
  const { offsetX, offsetY, radius } = world.store(Orbit);
  const inward = Math.atan2(-offsetY[entity], -offsetX[entity]);
  drawStrip(easel, 'strut', at, inward, radius[entity], { alpha: 0.6, depth: Depth.trail });
}
