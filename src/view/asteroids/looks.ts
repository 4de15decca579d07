import { Identity, Lifetime, Velocity } from '../../components/index.ts';
import { clamp, TICKS_PER_SECOND } from '../../engine/maths.ts';
import type { Entity } from '../../engine/world.ts';
import type { AsteroidsWorld } from '../../games/asteroids/rules.ts';
import { trait, type Point } from '../motion.ts';
import type { Pose, Sprites } from '../sprites.ts';

/** Draws one entity. `tick` has a fraction, and stands still when the world does. */
type Look = (
  sprites: Sprites,
  world: AsteroidsWorld,
  entity: Entity,
  at: Point,
  tick: number,
) => void;

const ROCK_SHAPES = 4;
const MARKER_INSET = 24;
const OPENING_TICKS = 15;
const WARNING_PULSES_PER_SECOND = 2.5;

export const looks: Readonly<Partial<Record<string, Look>>> = {
  asteroid(sprites, world, entity, at, tick) {
    const id = world.serialOf(entity);
    const spin = (trait(id, 2) < 0.5 ? -1 : 1) * (0.008 + 0.025 * trait(id, 3));
    const shape = 1 + Math.floor(trait(id, 1) * ROCK_SHAPES);
    sprites.draw(`rock-${shape}`, at.x, at.y, { rotation: id + tick * spin, depth: 1.5 });
    drawEntryMarker(sprites, world, entity, at);
  },

  portal(sprites, world, entity, { x, y }, tick) {
    const pose = pickupPose(world, entity, tick);
    sprites.draw('portal', x, y, { ...pose, rotation: tick * 0.05 });
    sprites.draw('portal-core', x, y, { ...pose, rotation: tick * -0.09 });
  },

  shield(sprites, world, entity, { x, y }, tick) {
    const rotation = 0.09 * Math.sin(tick * 0.06);
    sprites.draw('shield', x, y, { ...pickupPose(world, entity, tick), rotation, isUpright: true });
  },
};

/** A pickup grows as it appears, and pulses through its last second. */
function pickupPose(world: AsteroidsWorld, entity: Entity, tick: number): Pose {
  const opened = clamp((tick + 1 - world.store(Identity).bornAt[entity]) / OPENING_TICKS, 0, 1);
  const secondsLeft = (world.store(Lifetime).endsAt[entity] - tick) / TICKS_PER_SECOND;
  const turns = Math.max(0, 1 - secondsLeft) * WARNING_PULSES_PER_SECOND;
  const fade = (1 - Math.cos(turns * 2 * Math.PI)) / 2;
  return { scale: opened * (2 - opened) * (1 - 0.15 * fade), alpha: 1 - 0.7 * fade, depth: -0.5 };
}

function drawEntryMarker(
  sprites: Sprites,
  world: AsteroidsWorld,
  entity: Entity,
  { x, y }: Point,
): void {
  const { board } = world.rules;
  const velocity = world.store(Velocity);
  const [vx, vy] = [velocity.x[entity], velocity.y[entity]];
  const ticksAway = Math.max(ticksToEnter(x, vx, board.maxX), ticksToEnter(y, vy, board.maxY));
  if (ticksAway <= 0) return;
  sprites.draw(
    'marker',
    clamp(x + vx * ticksAway, MARKER_INSET, board.maxX - MARKER_INSET),
    clamp(y + vy * ticksAway, MARKER_INSET, board.maxY - MARKER_INSET),
    { rotation: Math.atan2(vy, vx), scale: 1.15, alpha: Math.min(1, ticksAway / 5) },
  );
}

/** Negative once the near edge is behind it. */
function ticksToEnter(place: number, speed: number, size: number): number {
  return speed === 0 ? 0 : ((speed > 0 ? 0 : size) - place) / speed;
}
