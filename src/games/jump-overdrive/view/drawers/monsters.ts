import type { Entity } from '#engine';
import { Depth } from '#view/overdrive/draw-context';
import type { Pose, Vector } from '#view';
import { distanceToFox, sway, type DrawContext } from './helpers.ts';

const ALARM_DISTANCE = 125;

/** Draws one picture of a monster. */
export function drawBody(context: DrawContext, picture: string, at: Vector, pose: Pose): void {
  context.sprites.draw(picture, at.x, at.y, { ...pose, depth: Depth.threat });
}

/** Draws the picture `NAME`, or `NAME-alarmed` if the fox is near. */
export function drawMonster(context: DrawContext, name: string, at: Vector, pose: Pose): void {
  const isAlarmed = distanceToFox(context, at) < ALARM_DISTANCE;
  drawBody(context, isAlarmed ? `${name}-alarmed` : name, at, pose);
}

/** The entity's position, bobbing gently up and down. */
export function hovering(context: DrawContext, entity: Entity, { x, y }: Vector): Vector {
  return { x, y: y + 2 * sway(context, entity, 0.07) };
}

export function drawWings(context: DrawContext, entity: Entity, at: Vector, scale = 1): void {
  const scaleY = scale * (0.8 + 0.25 * sway(context, entity, 0.9));
  drawBody(context, 'wings', at, { scale, scaleY, originY: 0.85 });
}
