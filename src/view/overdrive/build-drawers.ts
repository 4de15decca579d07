import { Collider, Lifetime, Orbit } from '#components/index';
import { Breaker, Elite, Marked, Shooter } from '#components/overdrive';
import { clamp, defineQuery, Identity, Or, type Entity, type World } from '#engine';
import { previewPick } from '#systems/overdrive/evolution';
import type { VortexRules } from '#systems/overdrive/evolutions/vortex';
import { perkOfGate } from '#systems/overdrive/gates';
import { ahead, isMotionReduced, ramp, type Pose, type Vector } from '#view';
import { Depth, headingOf, type DrawContext, type Drawer } from './draw-context.ts';

// What perks and heat put on a 2D board. Each game has these pictures in its assets' `build` folder.
// All that is the player's own is drawn behind the threats, in blues and greens.

/** The radii that the pictures are drawn for. */
const RADIUS = { flame: 22, vortex: 26, pull: 96, fence: 80, scythe: 24, mark: 30, ruff: 52 };
const RUFF_WIDTH = 22;
/** An elite's ruff swells for this long before it fires. */
const SWELL_TICKS = 40;

/** An angle that grows by `radiansPerTick`, for a spin that is only for show. */
export const spinOf = ({ tick }: DrawContext, radiansPerTick: number): number =>
  isMotionReduced() ? 0 : tick * radiansPerTick;

const radiusOf = (world: World, entity: Entity): number => world.store(Collider).radius[entity];

/** Rises from 0 to 1 as a short-lived entity is born, and falls back as it ends. */
function presenceOf({ world, tick }: DrawContext, entity: Entity, fadeTicks: number): number {
  const age = tick - world.store(Identity).bornAt[entity];
  return ramp(age, -3, 5) * ramp(world.store(Lifetime).endsAt[entity] - tick, -2, fadeTicks);
}

/** A weapon is faint while it rests. It eases back, so that a busy one doesn't flash. */
function readinessOf({ world, tick }: DrawContext, entity: Entity): number {
  return 0.4 + 0.6 * ramp(world.store(Breaker).readyAt[entity] - tick, 12, 0);
}

export const weaponDrawers: Readonly<Record<string, Drawer<DrawContext>>> = {
  spark(context, entity, { x, y }) {
    const rotation = headingOf(context, entity);
    context.sprites.draw('homing-spark', x, y, { rotation, depth: Depth.halo });
  },

  flame(context, entity, { x, y }) {
    const { sprites, world } = context;
    const presence = presenceOf(context, entity, 24);
    const scale = (radiusOf(world, entity) / RADIUS.flame) * (0.4 + 0.6 * presence);
    const rotation = 0.16 * Math.sin(spinOf(context, 0.14) + 2 * world.serialOf(entity));
    const alpha = 0.85 * presence * readinessOf(context, entity);
    sprites.draw('trail-flame', x, y, {
      scale,
      rotation,
      alpha,
      isUpright: true,
      depth: Depth.trail,
    });
  },

  vortex(context, entity, { x, y }) {
    const { sprites, world } = context;
    const presence = presenceOf(context, entity, 14);
    sprites.draw('vortex-pull', x, y, {
      scale: (world.rules as VortexRules).vortex.pullRadius / RADIUS.pull,
      rotation: spinOf(context, -0.015),
      alpha: 0.6 * presence,
      depth: Depth.field,
    });
    const scale = (presence * radiusOf(world, entity)) / RADIUS.vortex;
    sprites.draw('vortex', x, y, { scale, rotation: spinOf(context, -0.14), depth: Depth.trail });
  },

  fence(context, entity, { x, y }) {
    context.sprites.draw('fence', x, y, {
      scale: radiusOf(context.world, entity) / RADIUS.fence,
      rotation: spinOf(context, 0.03),
      alpha: readinessOf(context, entity),
      depth: Depth.halo,
    });
  },

  scythe(context, entity, { x, y }) {
    const { sprites, world } = context;
    const { offsetX, offsetY } = world.store(Orbit);
    const scale = radiusOf(world, entity) / RADIUS.scythe;
    // The handle points at the player, and the blade leads the way round.
    const rotation = Math.atan2(offsetY[entity], offsetX[entity]) - Math.PI / 4;
    const alpha = readinessOf(context, entity);
    sprites.draw('scythe', x, y, { scale, scaleY: -scale, rotation, alpha, depth: Depth.halo });
  },
};

/** Draws golden rays behind a gate whose perk would complete an evolution. */
export function drawEvolutionRays(
  context: DrawContext,
  gate: Entity,
  { x, y }: Vector,
  pose: Pose,
): void {
  const { sprites, world } = context;
  if (!previewPick(world, world.playerOf(gate), perkOfGate(world, gate)).completes) return;
  // They rock rather than spin, as the belt's leave a gap below for the gate's sign.
  const rotation = 0.12 * Math.sin(spinOf(context, 0.05));
  sprites.draw('evolution-rays', x, y, { ...pose, rotation, isUpright: true });
}

/** The few enemies that `drawEnemyMarks` draws anything for. */
export const MARKED_ENEMIES = defineQuery(Or(Elite, Marked));

/** Draws an elite's crown and ruff, and a bounty's mark. `up` is the angle that points up the screen. */
export function drawEnemyMarks(context: DrawContext, entity: Entity, at: Vector, up: number): void {
  const { sprites, world, tick } = context;
  if (world.has(entity, Elite)) {
    const size = radiusOf(world, entity) + RUFF_WIDTH;
    const untilShot = world.has(entity, Shooter) ? world.store(Shooter).nextAt[entity] - tick : NaN;
    const swell = untilShot > 0 ? ramp(untilShot, SWELL_TICKS, 0) : 0;
    sprites.draw('elite-ruff', at.x, at.y, {
      scale: (size / RADIUS.ruff) * (1 + 0.2 * swell),
      rotation: spinOf(context, 0.015),
      depth: Depth.threat - 0.1,
    });
    const { x, y } = ahead(at, up, size - 6);
    const scale = clamp(size / RADIUS.ruff, 0.8, 1.2);
    sprites.draw('crown', x, y, { scale, isUpright: true, depth: Depth.threat + 0.2 });
  }
  if (world.has(entity, Marked)) {
    const size = radiusOf(world, entity) + 8;
    const depth = Depth.threat - 0.05;
    const ring = { scale: size / RADIUS.mark, rotation: spinOf(context, -0.02), depth };
    sprites.draw('bounty-mark', at.x, at.y, ring);
    const { x, y } = ahead(at, up + 0.9, 1.3 * size + 6);
    sprites.draw('bounty-purse', x, y, { isUpright: true, depth });
  }
}
