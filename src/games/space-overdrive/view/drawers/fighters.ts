import { clamp, type Entity } from '#engine';
import { ramp, type Point } from '#view';
import type { Body } from '#view/space-3d/body';
import { ahead, offset } from '#view/space-3d/painter';
import { WHITE } from '#view/space-3d/palette';
import { Gunnery } from '../../sim/components.ts';
import type { Pose } from '../models/index.ts';
import type { DrawContext, Drawer } from './context.ts';

/** A fighter's model is drawn this much larger than its collider. */
const MODEL_SCALE = 1.12;
/** Wind-ups differ in length by kind, but each one's light grows over this many last ticks. */
const WIND_UP_TICKS = 48;

/** A growing light in a closing ring. It warns of an attack, which comes as `windUp` hits 1. */
export function drawWindUp(context: DrawContext, at: Point, windUp: number, colour: number): void {
  const { painter, time } = context;
  const strength = ramp(windUp, 0, 0.25);
  painter.glow('halo', at, 0.5 + 1.1 * windUp, colour, strength);
  painter.glow('flare', at, 0.5 + 1.1 * windUp * windUp, colour, strength, time * 2);
  painter.flat('ring', at, 0.4 + 1.3 * (1 - windUp), colour, strength);
}

/** How far a fighter's wind-up has run, from 0 to 1, or 0 if it is not winding up. */
function fighterWindUp({ world, tick }: DrawContext, entity: Entity): number {
  const ticksLeft = world.store(Gunnery).firesAt[entity] - tick;
  return ticksLeft > 0 ? clamp(1 - ticksLeft / WIND_UP_TICKS, 0.01, 1) : 0;
}

/** A fighter banks into its turns, and flinches when it is struck. */
export function fighterPose({ time, hitFlash }: DrawContext, body: Body): Pose & { roll: number } {
  const { id, velocity, radius, alpha } = body;
  return {
    scale: radius * MODEL_SCALE * (1 + 0.14 * hitFlash(id)),
    pitch: 0.16 - clamp(velocity.y * 2, -0.7, 0.7),
    yaw: clamp(velocity.x * 1.6, -1.1, 1.1),
    roll: 0.07 * Math.sin(time * 2.3 + id) - clamp(velocity.x * 2.2, -0.8, 0.8),
    alpha,
  };
}

type PoseOf = (...args: Parameters<Drawer>) => Pose;

/** Draws the kind's model, engine glow and wind-up. `adjustPose` overrides parts of the pose. */
export function fighterDrawer(windUpColour: number, adjustPose?: PoseOf): Drawer {
  return (context, body, entity) => {
    const { painter, models, hitFlash } = context;
    const { kind, id, at, velocity, radius } = body;
    const colour = context.enemies[kind]?.colour ?? WHITE;
    // A fighter that overtakes the ship shows at once, though other things fade out that close.
    const alpha = velocity.z < 0 ? ramp(at.z, 9, 5) : body.alpha;
    models.draw(kind, at, {
      ...fighterPose(context, body),
      alpha,
      ...adjustPose?.(context, body, entity),
    });
    const engine = offset(at, 0, 0, -radius);
    painter.glow('halo', engine, radius * 2, colour, 0.4 * alpha);
    if (Math.hypot(velocity.x, velocity.y, velocity.z) > 0.2) {
      painter.streak(engine, ahead(engine, velocity, -14), radius * 0.9, colour, 0.8 * alpha);
    }
    const nose = offset(at, 0, 0, radius * 1.3);
    painter.glow('halo', nose, radius * 1.3, WHITE, 0.55 * hitFlash(id));
    const windUp = fighterWindUp(context, entity);
    if (windUp > 0) drawWindUp(context, nose, windUp, windUpColour);
  };
}
