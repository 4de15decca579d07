import { clamp, Velocity, type Area, type Entity, type World } from '#engine';
import type { SpriteRenderer, Vector } from '#view';

type BoardWorld = World<{ readonly board: Area }>;

const INSET_PIXELS = 24;

/** The ticks until the entity's centre reaches the board, or 0 or less once it is on the board. */
export function ticksToEnter(world: BoardWorld, entity: Entity, at: Vector): number {
  const { board } = world.rules;
  const { x: vx, y: vy } = world.store(Velocity);
  return Math.max(
    ticksToEdge(at.x, vx[entity], board.maxX),
    ticksToEdge(at.y, vy[entity], board.maxY),
  );
}

function ticksToEdge(position: number, speed: number, size: number): number {
  return speed === 0 ? 0 : ((speed > 0 ? 0 : size) - position) / speed;
}

/** Marks the edge where the entity is about to come in. */
export function drawEntryMarker(
  { sprites, world }: { sprites: SpriteRenderer; world: BoardWorld },
  entity: Entity,
  at: Vector,
  scale = 1.15,
): void {
  const ticksAway = ticksToEnter(world, entity, at);
  if (ticksAway <= 0) return;
  const { board } = world.rules;
  const velocity = world.store(Velocity);
  const [vx, vy] = [velocity.x[entity], velocity.y[entity]];
  const x = clamp(at.x + vx * ticksAway, INSET_PIXELS, board.maxX - INSET_PIXELS);
  const y = clamp(at.y + vy * ticksAway, INSET_PIXELS, board.maxY - INSET_PIXELS);
  const alpha = Math.min(1, ticksAway / 5);
  sprites.draw('marker', x, y, { rotation: Math.atan2(vy, vx), scale, alpha });
}
