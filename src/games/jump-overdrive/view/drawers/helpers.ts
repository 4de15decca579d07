import { Velocity, type Entity } from '#engine';
import { wrappedDistance } from '#systems/platformer/wrapped-distance';
import type * as shared from '#view/overdrive/draw-context';
import { Depth, drawTrail, headingOf, windUpProgress } from '#view/overdrive/draw-context';
import type { ByKind, EnemyView } from '#view/overdrive/enemy-views';
import type { Pose, SoundDefinition, Vector } from '#view';
import { ahead } from '#view';
import type { JumpOverdriveWorld } from '../../sim/rules.ts';

export interface DrawContext extends shared.DrawContext<JumpOverdriveWorld> {
  /** The world's y at the top of the view. */
  readonly top: number;
  /** The world's y at each end of the paper background, which may be taller than the view. */
  readonly paper: { readonly top: number; readonly bottom: number };
  /** Where the fox is drawn. */
  readonly fox: Vector;
  /** From 0 in full light to 1 in full darkness. */
  readonly darkness: number;
  /** Seconds since an entity was last landed on or struck. */
  secondsSinceTouch(this: void, entity: Entity): number;
}

export type Drawer = shared.Drawer<DrawContext>;
export type EnemyViews = ByKind<JumpEnemyView>;

interface JumpEnemyView extends EnemyView<Drawer> {
  /** Plays as the enemy scrolls into view. */
  readonly soundOnAppearing?: SoundDefinition;
  /** The picture that tumbles away when the enemy is knocked out. */
  readonly beatenPicture?: string;
  /** For a boss: the picture that floats away when it is down, and the particles that it sheds. */
  readonly escape?: { readonly picture: string; readonly scraps: 'nuts' | 'blots' };
}

export const PLATFORM_DEPTH = 0.35;
const AIM_DOT_GAP = 20;
const TRAIL_LENGTH = 64;

/** The offset from a point to the fox, wrapping round the screen's sides if that is shorter. */
export function toFox({ world, fox }: DrawContext, at: Vector): Vector {
  return { x: wrappedDistance(fox.x - at.x, world.rules.view.width), y: fox.y - at.y };
}

export function distanceToFox(context: DrawContext, at: Vector): number {
  const { x, y } = toFox(context, at);
  return Math.hypot(x, y);
}

/** 1 if an entity is going right, and -1 if left. */
export function facingOf({ world }: DrawContext, entity: Entity): number {
  return world.store(Velocity).x[entity] < 0 ? -1 : 1;
}

/** A sine wave from -1 to 1, with a different phase for each entity. */
export function sway({ world, tick }: DrawContext, entity: Entity, radiansPerTick: number): number {
  return Math.sin(tick * radiansPerTick + 2.4 * world.serialOf(entity));
}

/** A pose that is taller by `amount` and thinner to match. A negative amount squashes. */
export function stretched(amount: number, facing = 1): Pose {
  return { scale: facing / (1 + amount), scaleY: 1 + amount };
}

/** The wobble after a blow, as an amount for `stretched`. */
export function recoil(context: DrawContext, entity: Entity): number {
  const age = context.secondsSinceTouch(entity);
  return age < 0.5 ? -0.5 * (0.5 - age) * Math.cos(age * 22) : 0;
}

/** Draws arrowheads along the path that a winding-up attack will take. */
export function drawAim(context: DrawContext, entity: Entity, from: Vector, length: number): void {
  const { sprites, world, tick } = context;
  const windUp = windUpProgress(context, entity);
  if (windUp === undefined) return;
  const rotation = headingOf(context, entity);
  const reach = length * Math.min(1, 0.4 + 2 * windUp);
  for (let along = 14 + (tick % AIM_DOT_GAP); along < reach; along += AIM_DOT_GAP) {
    const { x, y } = ahead(from, rotation, along);
    if (x < 0 || x > world.rules.view.width) return;
    const alpha = Math.min(1, (reach - along) / 30);
    sprites.draw('aim', x, y, { rotation, alpha, depth: Depth.threat - 0.1 });
  }
}

/** Makes a drawer for a shot, which grows and shows its aim as it winds up, then leaves a trail. */
export function shotDrawer(picture: string): Drawer {
  return (context, entity, at) => {
    drawAim(context, entity, at, 110);
    const windUp = windUpProgress(context, entity);
    const rotation = headingOf(context, entity);
    if (windUp === undefined) {
      drawTrail(context, 'shot-trail', at, rotation, TRAIL_LENGTH, { depth: Depth.trail });
    }
    const scale = 0.5 + 0.5 * (windUp ?? 1);
    context.sprites.draw(picture, at.x, at.y, {
      rotation,
      scale,
      scaleY: scale * (1 + 0.08 * sway(context, entity, 0.3)),
      depth: Depth.shot,
    });
  };
}
