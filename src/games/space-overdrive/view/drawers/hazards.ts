import { Lifetime } from '#components/index';
import { RectangleShape, WindUp } from '#components/overdrive';
import type { Entity } from '#engine/world';
import { ramp, type Point } from '#view/motion';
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

/** Marks a spot in the ship's plane that is about to be struck. The mark fills as `share` nears 1. */
export function drawStrikeMark(
  context: DrawContext,
  at: Point,
  radius: number,
  share: number,
): void {
  const { painter } = context;
  drawWarning(context, at, radius);
  painter.flat('ring', at, radius * share, DANGER, share);
  painter.glow('bubble', at, radius, DANGER, 0.25 + 0.5 * share);
  painter.glow('cross', at, 0.55, DANGER, 0.9, Math.PI / 4);
}

/** Falls from 1 to 0 over the last ticks of an entity's life. */
export const strengthLeft = ({ world, tick }: DrawContext, entity: Entity): number =>
  ramp(world.store(Lifetime).endsAt[entity] - tick, -2, 8);

/** The half width and half height of a rectangular hazard, as it appears on the screen. */
export function sidesOf({ world, viewport }: DrawContext, entity: Entity): [number, number] {
  const { halfWidth, halfHeight } = world.store(RectangleShape);
  const sides: [number, number] = [halfWidth[entity], halfHeight[entity]];
  return viewport.isTurned ? [sides[1], sides[0]] : sides;
}

/** Draws a translucent rectangle of this half width and half height, in a frame `edge` thick. */
export function drawPane(
  { painter, models }: DrawContext,
  at: Point,
  [w, h]: [number, number],
  colour: number,
  alpha: number,
  edge: number,
  tint = colour,
): void {
  painter.flat('pane', at, 1, colour, alpha).setScale(2 * w, 2 * h, 1);
  for (const side of [-1, 1]) {
    models.draw('bar', offset(at, side * w, 0, 0), { scale: [edge, h + edge, edge], tint });
    models.draw('bar', offset(at, 0, side * h, 0), { scale: [w, edge, edge], tint });
  }
}
