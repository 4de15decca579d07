import { drawEntryMarker } from '#view/asteroid-field/marker';
import { pickupPose, rockPicture, tumble } from '#view/asteroid-field/poses';

import type { DrawContext, Drawer } from '#view/overdrive/draw-context';
import type { AsteroidsWorld } from '../sim/rules.ts';

export const drawers: Readonly<Partial<Record<string, Drawer<DrawContext<AsteroidsWorld>>>>> = {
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
