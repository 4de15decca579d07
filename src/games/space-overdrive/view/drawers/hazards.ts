import { Lifetime } from '#components/index';
import { RectangleShape, WindUp } from '#components/overdrive';
import type { Entity } from '#engine';
import { ramp, type Point } from '#view';
import type { Body } from '#view/space-3d/body';
import { ahead, offset } from '#view/space-3d/painter';
import { DANGER } from '#view/space-3d/palette';
import { HOSTILE } from '../colours.ts';
import type { DrawContext, Drawer, SpaceEnemyView } from './context.ts';

/** Hides a shot until it is launched. Until then, the wind-up is drawn on the shooter. */
export const onceLaunched =
  (draw: Drawer): Drawer =>
  (context, body, entity) =>
    context.world.has(entity, WindUp) ? undefined : draw(context, body, entity);

/** A shot that a barrel roll reflects. `text` is for game over, and `drawCore` draws its middle. */
export const boltView = (
  text: string,
  drawCore: (context: DrawContext, at: Point, radius: number) => void,
): SpaceEnemyView => ({
  draw: onceLaunched((context, { at, velocity, radius, alpha }) => {
    // A dark disc behind the shot keeps its glow visible against a pale hull.
    context.models.draw('backing', offset(at, 0, 0, -radius), { scale: 1.35 * radius * alpha });
    drawCore(context, at, radius * alpha);
    context.painter.glow('dot', at, radius * 1.25, HOSTILE, alpha);
    context.painter.glow('halo', at, radius * 2.6, HOSTILE, alpha);
    context.painter.streak(at, ahead(at, velocity, -7), radius * 1.7, HOSTILE, 0.8 * alpha);
  }),
  isBolt: true,
  gameOver: { text, picture: 'bolt' },
});

/** A red ring, with a white line so that it can be seen without colour vision. */
export function drawWarning({ models }: DrawContext, at: Point, radius: number, alpha = 1): void {
  models.draw('warning', at, { scale: radius, alpha });
}

/** Marks a spot in the ship's plane that is about to be struck. It fills as `windUp` nears 1. */
export function drawStrikeMark(context: DrawContext, { at, radius }: Body, windUp: number): void {
  const { painter } = context;
  drawWarning(context, at, radius);
  painter.flat('ring', at, radius * windUp, DANGER, windUp);
  painter.glow('bubble', at, radius, DANGER, 0.25 + 0.5 * windUp);
  painter.glow('cross', at, 0.55, DANGER, 0.9, Math.PI / 4);
}

/** Falls from 1 to 0 over the last ticks of an entity's life. */
export const strengthLeft = ({ world, tick }: DrawContext, entity: Entity): number =>
  ramp(world.store(Lifetime).endsAt[entity] - tick, -2, 8);

type HalfSize = readonly [halfWidth: number, halfHeight: number];

/** The size of a rectangular hazard, as it appears on the screen. */
export function halfSizeOf({ world, viewport }: DrawContext, entity: Entity): HalfSize {
  const { halfWidth, halfHeight } = world.store(RectangleShape);
  const size = [halfWidth[entity], halfHeight[entity]] as const;
  return viewport.isTurned ? [size[1], size[0]] : size;
}

/** `edge` is half the thickness of the frame, which by default has the pane's colour. */
type PaneStyle = { colour: number; alpha: number; edge: number; edgeColour?: number };

/** Draws a translucent rectangle in a frame. */
export function drawPane(context: DrawContext, at: Point, size: HalfSize, style: PaneStyle): void {
  const { painter, models } = context;
  const { colour, alpha, edge, edgeColour: tint = colour } = style;
  const [across, up] = size;
  painter.flat('pane', at, 1, colour, alpha).setScale(2 * across, 2 * up, 1);
  for (const side of [-1, 1]) {
    models.draw('bar', offset(at, side * across, 0, 0), { scale: [edge, up + edge, edge], tint });
    models.draw('bar', offset(at, 0, side * up, 0), { scale: [across, edge, edge], tint });
  }
}
