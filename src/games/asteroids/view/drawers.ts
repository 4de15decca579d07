import { Velocity } from 'liftoff-arcade/engine';
import type { Frame } from 'liftoff-arcade/view';
import {
  drawEntryMarker,
  pickupPose,
  rockPicture,
  tumble,
} from 'liftoff-arcade/scenery/asteroid-field';
import type { RocketHull } from 'liftoff-arcade/scenery/asteroid-field';
import type { DrawContext, Drawer } from 'liftoff-arcade/scenery/common';

import type { AsteroidsWorld } from '../sim/rules.ts';

type Context = DrawContext<AsteroidsWorld>;

const LIGHT_OFFSET = 8; // pixels
const BLINKS_PER_SECOND = 2;

export const drawers: Readonly<Partial<Record<string, Drawer<Context>>>> = {
  asteroid(context, entity, at) {
    const { sprites, world, tick } = context;
    const id = world.serialOf(entity);
    sprites.draw(rockPicture(id), at.x, at.y, { rotation: tumble(id, tick), depth: 1.5 });
    drawEntryMarker(context, entity, at);
  },

  portal({ sprites, world, tick }, entity, { x, y }) {
    const pose = pickupPose(world, entity, tick);
    sprites.draw('portal', x, y, { ...pose, rotation: tick * 0.05 });
    sprites.draw('portal-core', x, y, { ...pose, rotation: tick * -0.09 });
  },

  shield({ sprites, world, tick }, entity, { x, y }) {
    const rotation = 0.09 * Math.sin(tick * 0.06);
    sprites.draw('shield', x, y, { ...pickupPose(world, entity, tick), rotation, isUpright: true });
  },
};

/** Where the rocket's blinking light sits: toward its faster axis, or in the centre at rest. */
export function lightDirection(vx: number, vy: number): [x: number, y: number] {
  return Math.abs(vx) >= Math.abs(vy) ? [Math.sign(vx), 0] : [0, Math.sign(vy)];
}

export function drawRocket(context: Context, hull: RocketHull, frame: Frame): void {
  const { world, sprites, positionOf } = context;
  const at = positionOf(world.player);
  const { elapsed, time } = frame;
  if (world.status !== 'playing') return hull.drawWreck(at, frame);
  const velocity = world.store(Velocity);
  const [vx, vy] = [velocity.x[world.player], velocity.y[world.player]];
  const isMoving = vx !== 0 || vy !== 0;
  if (isMoving) hull.turnToward({ x: vx, y: vy }, elapsed);
  hull.draw(at, isMoving, frame);

  const [lightX, lightY] = lightDirection(vx, vy);
  sprites.draw('light', at.x + lightX * LIGHT_OFFSET, at.y + lightY * LIGHT_OFFSET, {
    alpha: (time * BLINKS_PER_SECOND) % 1 < 0.65 ? 1 : 0.3,
    isUpright: true,
  });
  if (world.stats.shielded) {
    sprites.draw('bubble', at.x, at.y, {
      scale: 1.05 + 0.03 * Math.sin(time * 5),
      isUpright: true,
    });
  }
}
