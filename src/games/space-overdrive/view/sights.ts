import { Collider } from '#components/index';
import { clamp, IN_PLAY, Position, Velocity, type Entity, type World } from '#engine';
import { Announced, RectangleShape, Threat } from '#components/overdrive';
import { ease, mix, ramp, type Point } from '#view';
import { ahead, offset } from '#view/space-3d/painter';
import { blend, DANGER, GREY, WHITE } from '#view/space-3d/palette';
import { FormationMember, LockOn, Target } from '../sim/components.ts';
import { Mine } from '../sim/enemies/bomber.ts';
import { laneScale } from '../sim/systems/lanes.ts';
import { locksOf, reticleRadius } from '../sim/systems/lock-on.ts';
import { LOCK } from './colours.ts';
import type { DrawContext, Drawer } from './drawers/context.ts';
import { drawWarning } from './drawers/hazards.ts';

const IDLE_COLOUR = 0x7fe6ff;
/** The depths of the reticle's near and far marks. Enemy formations fight at the far depth. */
const NEAR_Z = -8;
const FAR_Z = -18;
/** A threat's warning appears this long before the threat crosses the ship's plane. */
const WARNING_TICKS = 75;

/** The point at depth `z` that a shot from the ship passes through. */
function onLineOfFire({ x, y }: Point, z: number): Point {
  return { x: x * laneScale(z), y: y * laneScale(z), z };
}

/** The reticle, which opens out while `fire` is held, with a dot for each lock. */
export class Reticle {
  private openness = 0;

  draw({ world, painter, ship, shipPosition, time }: DrawContext, elapsed: number): void {
    const { lock } = world.rules;
    const isReloading = world.store(LockOn).readyAt[ship] > world.tick + lock.everyTicks;
    this.openness = ease(this.openness, Number(world.isDown('fire', ship)), 16, elapsed);
    const { openness } = this;
    const tint = blend(IDLE_COLOUR, isReloading ? GREY : LOCK, openness);
    const [near, far] = [NEAR_Z, FAR_Z].map((z) => onLineOfFire(shipPosition, z));
    painter.glow('sight', near, 0.7, IDLE_COLOUR, 0.5 * (1 - openness));
    painter.glow('cross', far, 0.75, tint);
    if (openness < 0.02) return;
    const radius = reticleRadius(world, ship, lock) * laneScale(FAR_Z) * openness;
    const alpha = (isReloading ? 0.12 : 0.4) * openness;
    painter.glow('sight', far, radius * 1.25, tint, alpha, time * 1.5);
    for (let i = 0; i < lock.most; i++) {
      const angle = (2 * Math.PI * i) / lock.most;
      const at = offset(far, 1.25 * radius * Math.sin(angle), 1.25 * radius * Math.cos(angle), 0);
      const isLocked = i < world.store(LockOn).locks[ship];
      painter.glow('dot', at, isLocked ? 0.3 : 0.13, isLocked ? WHITE : tint, openness);
    }
  }
}

/** Brackets round a target, with a dot for each lock on it. */
export const drawLocks: Drawer = ({ world, painter, models, time }, { at, radius }, entity) => {
  if (!world.has(entity, Target)) return;
  const counts = world.players.map((ship) => locksOf(world, ship)[entity]);
  const locks = Math.min(world.rules.lock.most, counts[0] + (counts[1] ?? 0));
  if (locks === 0) return;
  const front = offset(at, 0, 0, radius * 1.6);
  const size = radius * (1.2 + 0.04 * Math.sin(time * 12));
  models.draw('lock', front, { scale: 0.85 * size, tint: LOCK });
  // A target that both have locked will burst.
  if (counts[0] > 0 && counts[1] > 0)
    painter.glow('cross', front, 1.6 * size, WHITE, 1, Math.PI / 4);
  for (let i = 0; i < locks && locks > 1; i++) {
    painter.glow('dot', offset(front, 0.42 * (i - (locks - 1) / 2), size + 0.25, 0), 0.26, LOCK);
  }
};

/** The seat of the ship in play that the entity will pass nearer to. */
export function seatMetBy(world: World, entity: Entity): number {
  const ships = world.query(IN_PLAY);
  if (ships.length < 2) return world.seatOf(ships[0]) ?? 0;
  const { x, y, z } = world.store(Position);
  const velocity = world.store(Velocity);
  const ticks = velocity.z[entity] > 0 ? -z[entity] / velocity.z[entity] : 0;
  const atX = x[entity] + velocity.x[entity] * ticks;
  const atY = y[entity] + velocity.y[entity] * ticks;
  const gapTo = (ship: Entity): number => (atX - x[ship]) ** 2 + (atY - y[ship]) ** 2;
  return Number(gapTo(ships[1]) < gapTo(ships[0]));
}

/** Rings the spot where a threat will pass near the ship. The ring is red if the threat will hit. */
export const drawImpactWarning: Drawer = (context, body, entity) => {
  const { world, painter, ship, shipPosition } = context;
  const { at, velocity } = body;
  if (!world.has(entity, Threat) || world.has(entity, FormationMember) || body.radius === 0) return;
  const ticks = -at.z / velocity.z;
  if (velocity.z < 0.15 || ticks < 0 || ticks > WARNING_TICKS) return;
  const radius = world.has(entity, Mine) ? world.store(Mine).blastRadius[entity] : body.radius;
  const crossing = ahead(at, velocity, ticks);
  const reach = radius + world.store(Collider).radius[ship];
  const gap = Math.hypot(crossing.x - shipPosition.x, crossing.y - shipPosition.y) - reach;
  const alpha = ramp(ticks, WARNING_TICKS, WARNING_TICKS / 2) * ramp(gap, 1.1, 0);
  if (alpha < 0.02) return;
  // A near miss gets a dull ring.
  if (gap >= 0) return void painter.flat('ring', crossing, reach, 0xb06070, 0.7 * alpha);
  drawWarning(context, crossing, reach, ramp(alpha, 0, 0.3));
  painter.glow('brackets', at, body.radius * 1.3 + 0.5, DANGER, alpha, Math.PI / 4);
};

/** An off-screen warning stays this share of the picture away from the edge. */
const EDGE_MARGIN = 0.05;

/** Shows a warning at the screen's edge for a strike whose own mark is out of view. */
export const drawOffScreenWarning: Drawer = (context, _body, entity) => {
  const { world, painter, viewport, locate } = context;
  if (!world.has(entity, Announced)) return;
  const { x, y } = world.store(Position);
  const { halfWidth, halfHeight } = world.store(RectangleShape);
  const { ship: player } = context;
  const [across, up] = world.has(entity, RectangleShape)
    ? [halfWidth[entity], halfHeight[entity]]
    : [0, 0];
  const toward = (share: number): Point => ({
    x: mix(x[player], clamp(x[player], x[entity] - across, x[entity] + across), share),
    y: mix(y[player], clamp(y[player], y[entity] - up, y[entity] + up), share),
    z: 0,
  });
  const isSeen = (share: number): boolean => {
    const seen = locate(toward(share));
    return Math.max(Math.abs(seen.x - 0.5), Math.abs(seen.y - 0.5)) < 0.5 - EDGE_MARGIN;
  };
  if (isSeen(1)) return;
  // A binary search for the last visible point on the line from the ship to the strike.
  let share = 0;
  for (let step = 0.5; step > 0.005; step /= 2) if (isSeen(share + step)) share += step;
  const at = viewport.turnInSpace(toward(share));
  drawWarning(context, at, 0.4);
  painter.glow('cross', at, 0.4, DANGER, 1, Math.PI / 4);
};
