import { Orbit } from '#components/index';
import { clamp, defineQuery, InPlay, stringOf, Velocity, type Entity, type World } from '#engine';
import { Boss, Breakable, Gate, Threat, WindUp, Wingman } from '#components/overdrive';
import type { Pose, SpriteRenderer, Vector } from '#view';
import { ahead } from '#view';
import { sideOfSeat } from '../seat-badges.ts';

/** A world at one moment. `tick` has a fraction, and in 2D it stops when the player dies. */
interface Moment<W extends World = World> {
  readonly world: W;
  readonly tick: number;
}

/** What a 2D game's drawer is given. */
export interface DrawContext<W extends World = World> extends Moment<W> {
  readonly sprites: SpriteRenderer;
  positionOf(this: void, entity: Entity): Vector;
}

/** Draws one entity of a kind, at its interpolated position. */
export type Drawer<Context> = (context: Context, entity: Entity, at: Vector) => void;

/** The draw order: higher is in front. Particles are at 0, so that no effect can hide a threat. */
export const Depth = {
  /** Weather, and fields of gravity or magnetism. */
  field: -0.8,
  warning: -0.4,
  trail: 0.3,
  loot: 0.5,
  halo: 0.6,
  /** The path that a threat will take, or the reach of its blast. */
  threatPath: 0.7,
  /** Rings and dots round the player. */
  playerMarks: 0.8,
  threat: 1.5,
  shot: 1.8,
  player: 2,
};

export const BOSSES = defineQuery(Boss);
export const GATES = defineQuery(Gate);

export function speedOf({ world }: DrawContext, entity: Entity): number {
  const { x, y } = world.store(Velocity);
  return Math.hypot(x[entity], y[entity]);
}

/** The angle that an entity flies at, or will fly at once its wind-up ends. */
export function headingOf({ world }: DrawContext, entity: Entity): number {
  const { aimX, aimY } = world.store(WindUp);
  if (world.has(entity, WindUp)) return Math.atan2(aimY[entity], aimX[entity]);
  const { x, y } = world.store(Velocity);
  return Math.atan2(y[entity], x[entity]);
}

/** How far an attack's wind-up has run, from 0 to 1. Undefined once the attack has launched. */
export function windUpProgress({ world, tick }: Moment, entity: Entity): number | undefined {
  if (!world.has(entity, WindUp)) return undefined;
  const { since, launchAt } = world.store(WindUp);
  return clamp((tick - since[entity]) / (launchAt[entity] - since[entity]), 0, 1);
}

/** A threat is faint until it can do harm. */
export function threatAlpha({ world }: DrawContext, entity: Entity): number {
  if (!world.has(entity, Threat)) return 1;
  return 1 - 0.55 * clamp(world.store(Threat).harmlessFor[entity] / 10, 0, 1);
}

/** Whether a boss's weak point can be damaged yet. */
export function isWeakPointOpen({ world }: DrawContext, entity: Entity): boolean {
  return world.has(entity, Breakable) && world.tick >= world.store(Breakable).opensAt[entity];
}

export const isWingmanResting = (world: World, wingman: Entity): boolean =>
  world.tick < world.store(Wingman).readyAt[wingman];

/** A wingman is small and faint while it waits to act again. */
export const wingmanPose = (world: World, wingman: Entity): { scale: number; alpha: number } =>
  isWingmanResting(world, wingman) ? { scale: 0.7, alpha: 0.45 } : { scale: 1, alpha: 1 };

/** The name of the picture for the perk that a gate offers. See perk-pictures.ts. */
export const perkPictureOf = (world: World, gate: Entity): string =>
  `perk-${stringOf(world.store(Gate).perk[gate])}`;

/** Draws a horizontal picture as a strip that starts at `from` and runs `length` along `angle`. */
export function drawStrip(
  { sprites }: DrawContext,
  picture: string,
  from: Vector,
  angle: number,
  length: number,
  { scaleY = 1, alpha, depth }: Pick<Pose, 'scaleY' | 'alpha' | 'depth'>,
): void {
  const { x, y } = ahead(from, angle, length / 2);
  const scale = length / sprites.widthOf(picture);
  sprites.draw(picture, x, y, { rotation: angle, scale, scaleY, alpha, depth });
}

/** Draws a strip that ends at `at`, behind something that flies along `angle`. */
export const drawTrail: typeof drawStrip = (context, picture, at, angle, length, pose) =>
  drawStrip(context, picture, ahead(at, angle, -length), angle, length, pose);

/** Stretches a picture from an orbiting entity to the centre of its orbit. */
export function drawTether(
  context: DrawContext,
  entity: Entity,
  at: Vector,
  picture: string,
  alpha = 1,
): void {
  const { offsetX, offsetY, radius } = context.world.store(Orbit);
  const inward = Math.atan2(-offsetY[entity], -offsetX[entity]);
  drawStrip(context, picture, at, inward, radius[entity], { alpha, depth: Depth.trail });
}

/** The radius that the picture of the magnet's field is drawn for. */
const FIELD_RADIUS = 124;

export function drawMagnetField({ sprites, tick }: DrawContext, at: Vector, range: number): void {
  const pose = { scale: range / FIELD_RADIUS, rotation: tick * 0.005, depth: Depth.field };
  sprites.draw('field', at.x, at.y, pose);
}

/** Whether to draw the player as up and about. One who is down waits at a beacon, and the last one dies. */
export const isUp = (world: World, player: Entity): boolean =>
  world.status === 'playing' && world.has(player, InPlay);

/** Where a gate's icon goes: 0 alone, and otherwise -1 or 1, to its seat's side of the other's. */
export const iconSideOf = (world: World, gate: Entity): number =>
  sideOfSeat(world, world.seatOf(gate) ?? 0);

/** The seat to mark a player's things with. A run for one shows no seats. */
export const shownSeatOf = (world: World, player: Entity): number | undefined =>
  world.playerCount > 1 ? world.seatOf(player) : undefined;
