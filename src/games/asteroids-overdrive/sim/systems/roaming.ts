import { Collider } from '#components/index';
import {
  clamp,
  cosTurns,
  defineComponent,
  float,
  length,
  Not,
  Position,
  sinTurns,
  turnsOf,
  Velocity,
} from '#engine';
import type { Area, Entity, World } from '#engine';
import { Announced, Threat, WindUp } from '#components/overdrive';
import { stageNumber } from '#systems/overdrive/stages';
import { definePerEntitySystem } from '#systems/per-entity';
import type { AsteroidsOverdriveWorld } from '../rules.ts';

/**
 * Flies between random targets at least `margin` from the edges. `turn` is the most that the
 * heading changes in a tick, in turns, where 1 is 360°.
 */
export const Roaming = defineComponent('Roaming', {
  speed: float(),
  turn: float(),
  margin: float(),
  targetX: float(),
  targetY: float(),
});

/** A boss has reached its target within this many pixels, which is more than its turning radius. */
const ARRIVAL_DISTANCE = 130;
/** A target is up to this many pixels further from the side than `margin`. */
const TARGET_BAND = 160;
/** Above its usual speed, a boss keeps this share of its speed each tick, and can't turn. */
const SPEED_KEPT = 0.986;
const SPEED_KEPT_WHEN_BEATEN = 0.9;
/** After a bounce, how far a boss moves off the edge for each pixel along it. */
const BOUNCE_SLOPE = 0.3;

type Route = Readonly<Record<'speed' | 'turn' | 'margin', number>>;

/** Has a boss fly in for the middle at `speed`, from `distance` beyond the right edge, and then roam. */
export function arriveAndRoam(
  world: AsteroidsOverdriveWorld,
  boss: Entity,
  route: Route,
  { distance, speed }: Readonly<Record<'distance' | 'speed', number>>,
): void {
  const { board } = world.rules;
  const [targetX, targetY] = [board.maxX / 2, board.maxY / 2];
  world.attach(boss, Announced);
  world.attach(boss, Roaming, { ...route, targetX, targetY });
  world.place(boss, { x: board.maxX + distance, y: targetY, vx: -speed });
}

/** Steers each boss about the board. A beaten boss comes to a halt. */
export const roaming = definePerEntitySystem<AsteroidsOverdriveWorld>({
  name: 'roaming',
  query: [Roaming, Not(WindUp)],
  runFor(world, boss) {
    const { board } = world.rules;
    const { speed, targetX, targetY } = world.store(Roaming);
    const { x, y } = world.store(Position);
    const velocity = world.store(Velocity);
    if (length(targetX[boss] - x[boss], targetY[boss] - y[boss]) < ARRIVAL_DISTANCE) {
      pickTarget(world, boss, board);
    }
    const isBeaten = !world.has(boss, Threat);
    const usualSpeed = isBeaten ? 0 : speed[boss];
    const kept = usualSpeed > 0 ? SPEED_KEPT : SPEED_KEPT_WHEN_BEATEN;
    const slowedSpeed = length(velocity.x[boss], velocity.y[boss]) * kept;
    const heading = headingOf(world, boss, slowedSpeed <= usualSpeed);
    velocity.x[boss] = Math.max(usualSpeed, slowedSpeed) * cosTurns(heading);
    velocity.y[boss] = Math.max(usualSpeed, slowedSpeed) * sinTurns(heading);
    if (bounce(world, boss, board) && slowedSpeed > usualSpeed) world.emit('slammed', boss);
  },
});

/** The boss's direction in turns, after it has steered toward its target if it `canTurn`. */
function headingOf(world: World, boss: Entity, canTurn: boolean): number {
  const velocity = world.store(Velocity);
  const heading = turnsOf(velocity.x[boss], velocity.y[boss]);
  if (!canTurn) return heading;
  const { turn, targetX, targetY } = world.store(Roaming);
  const { x, y } = world.store(Position);
  const turnsToTarget = turnsOf(targetX[boss] - x[boss], targetY[boss] - y[boss]) - heading;
  return heading + clamp(turnsToTarget - Math.round(turnsToTarget), -turn[boss], turn[boss]);
}

/** Picks a target on the far side, so that a long body stretches out and doesn't knot. */
function pickTarget(world: World, boss: Entity, board: Area): void {
  const { margin, targetX, targetY } = world.store(Roaming);
  const random = world.random(`roaming ${stageNumber(world)}`);
  const inset = random.between(margin[boss], margin[boss] + TARGET_BAND);
  targetX[boss] = world.store(Position).x[boss] > board.maxX / 2 ? inset : board.maxX - inset;
  targetY[boss] = random.between(margin[boss], board.maxY - margin[boss]);
}

/**
 * Turns a boss along the edge that it has hit, so that it never attacks from out of view. Bouncing
 * straight back would fold a long body over itself. Returns whether the boss hit an edge.
 */
function bounce(world: World, boss: Entity, board: Area): boolean {
  const { x, y } = world.store(Position);
  const { x: vx, y: vy } = world.store(Velocity);
  const radius = world.store(Collider).radius[boss];
  const atSide = vx[boss] < 0 ? x[boss] < radius : x[boss] > board.maxX - radius;
  const atTopOrBottom = vy[boss] < 0 ? y[boss] < radius : y[boss] > board.maxY - radius;
  if (!atSide && !atTopOrBottom) return false;
  const speed = length(vx[boss], vy[boss]) / 2;
  vx[boss] = speed * (atSide ? BOUNCE_SLOPE : 1) * (x[boss] < board.maxX / 2 ? 1 : -1);
  vy[boss] = speed * (atTopOrBottom ? BOUNCE_SLOPE : 1) * (y[boss] < board.maxY / 2 ? 1 : -1);
  return true;
}
