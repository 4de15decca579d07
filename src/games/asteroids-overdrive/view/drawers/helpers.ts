import { Attached } from '#components/index';
import type { Entity } from '#engine';
import { drawEntryMarker } from '#view/asteroid-field/marker';
import type * as shared from '#view/overdrive/draw-context';
import {
  Depth,
  drawStrip,
  drawTether,
  drawTrail,
  headingOf,
  speedOf,
  windUpProgress,
} from '#view/overdrive/draw-context';
import type { ByKind, EnemyView } from '#view/overdrive/enemy-views';
import type { Pose, Vector } from '#view';
import { ahead } from '#view';
import type { AsteroidsOverdriveWorld } from '../../sim/rules.ts';

export type DrawContext = shared.DrawContext<AsteroidsOverdriveWorld>;
export type Drawer = shared.Drawer<DrawContext>;
export type EnemyViews = ByKind<AsteroidsEnemyView>;

interface AsteroidsEnemyView extends EnemyView<Drawer> {
  /** For a boss: the picture that cracks apart when it is beaten, and the scraps that fly out. */
  readonly wreck?: { readonly core: string; readonly scraps: readonly string[] };
  /** For a piece of a boss: the picture that flies off when it blows up. */
  readonly wreckPicture?: string;
}

/** Long enough to cross the board from anywhere. */
const LANE_LENGTH = 1500;
const LANE_PICTURE_WIDTH = 64;
const CHEVRON_GAP = 150;

/** The path that a threat is about to take. `angle` is in radians, and `width` in pixels. */
type Lane = { from: Vector; angle: number; width: number; alpha: number };

/** Draws a lane, with chevrons running along it. */
export function drawLane(context: DrawContext, { from, angle, width, alpha }: Lane): void {
  const depth = Depth.threatPath;
  const scaleY = width / LANE_PICTURE_WIDTH;
  drawStrip(context, 'lane', from, angle, LANE_LENGTH, { scaleY, alpha, depth });
  const chevron = { rotation: angle, scale: 0.8, alpha: 0.8 * alpha, depth };
  for (let along = (context.tick * 4) % CHEVRON_GAP; along < LANE_LENGTH; along += CHEVRON_GAP) {
    const { x, y } = ahead(from, angle, along);
    context.sprites.draw('chevron', x, y, chevron);
  }
}

/** Draws a threat with its entry marker and, if it is fast, a trail. `radius` sizes those two. */
export function drawThreat(
  context: DrawContext,
  entity: Entity,
  at: Vector,
  picture: string,
  pose: Pose & { readonly radius: number },
): void {
  const { radius } = pose;
  drawEntryMarker(context, entity, at, 0.6 + radius / 45);
  const speed = speedOf(context, entity);
  if (speed > 3) {
    const [angle, length] = [headingOf(context, entity), radius + 20 * speed];
    const alpha = Math.min(0.6, (speed - 2.4) / 4);
    const trail = { scaleY: radius / 16, alpha, depth: Depth.trail };
    drawTrail(context, 'streak', at, angle, length, trail);
  }
  // Smaller threats are drawn on top, so that a large threat can't hide one.
  context.sprites.draw(picture, at.x, at.y, { depth: Depth.threat + 0.1 - radius / 1000, ...pose });
}

/** Makes a drawer for a shot, which grows and shows its aim as it winds up, then leaves a trail. */
export function shotDrawer(picture: string, spinPerTick = 0): Drawer {
  return (context, entity, at) => {
    const windUp = windUpProgress(context, entity);
    const angle = headingOf(context, entity);
    if (windUp === undefined) {
      const trail = { scaleY: 0.5, alpha: 0.5, depth: Depth.trail };
      drawTrail(context, 'streak', at, angle, 60, trail);
    } else {
      const line = { alpha: 0.25 + 0.5 * windUp, depth: Depth.threatPath };
      drawStrip(context, 'aim-line', at, angle, 40 + 150 * windUp, line);
    }
    context.sprites.draw(picture, at.x, at.y, {
      rotation: angle + spinPerTick * context.tick,
      scale: 0.4 + 0.6 * (windUp ?? 1),
      depth: Depth.shot,
    });
  };
}

/** Draws a faint line from an orbiting entity to its parent, while the two are attached. */
export function drawStrut(context: DrawContext, entity: Entity, at: Vector): void {
  if (context.world.has(entity, Attached)) drawTether(context, entity, at, 'strut', 0.6);
}

/** For a faint second copy of a choice, so that both it and a rock that crosses it are seen. */
export const THROUGH_ROCKS = { alpha: 0.45, depth: Depth.shot - 0.01 };
