import { ramp } from '#view';
import { isWingmanResting } from '#view/overdrive/draw-context';
import type { ByKind } from '#view/overdrive/enemy-views';
import { powerUpDrawers } from '#view/space-3d/drawers';
import { ahead, offset } from '#view/space-3d/painter';
import { CYAN, WHITE } from '#view/space-3d/palette';
import { GATE_COLOUR, GOLD, LOCK, MINT } from '../colours.ts';
import type { Drawer } from './context.ts';

const missileDrawer =
  (colour: number): Drawer =>
  ({ painter, time }, { id, at, velocity }) => {
    painter.glow('flare', at, 1.2, WHITE, 1, id + time * 9);
    painter.glow('halo', at, 0.7, colour);
    painter.streak(at, ahead(at, velocity, -4), 0.4, colour);
  };

const lootDrawer =
  (colour: number, scale: number): Drawer =>
  ({ models, painter, time }, { id, at, alpha }) => {
    const size = scale * ramp(at.z, 1.5, -1) * alpha;
    models.draw('gem', at, { scale: [0.7 * size, size, size], yaw: time * 4 + id, tint: colour });
    painter.glow('halo', at, 1.8 * size, colour, 0.55);
  };

export const pickupDrawers: ByKind<Drawer> = {
  laser({ painter }, { at, velocity }) {
    const tail = ahead(at, velocity, -Math.min(2.4, Math.max(0, (at.z + 1) / velocity.z)));
    painter.streak(at, tail, 0.55, CYAN, 0.9);
    painter.streak(at, tail, 0.22, WHITE);
  },

  missile: missileDrawer(LOCK),
  returnedBolt: missileDrawer(MINT),
  gem: lootDrawer(MINT, 0.4),
  nugget: lootDrawer(GOLD, 0.55),
  ...powerUpDrawers,
  // A heart has the shape and colour of Classic Space Game's extra life.
  heart: (context, body) => powerUpDrawers.extraLife(context, { ...body, kind: 'extraLife' }),

  ring({ models, time }, { id, at, growth }) {
    const alpha = ramp(at.z, 2, -1) * 0.9;
    models.draw('hoop', at, { scale: 1.4 * growth, roll: time + id, tint: GOLD, alpha });
  },

  gate({ world, models, time }, { at }) {
    const scale = world.rules.gate.halfSize * 1.15 * ramp(at.z, -66, -56);
    const alpha = ramp(at.z, 2, -2);
    models.draw('gate', at, { scale, tint: GATE_COLOUR, alpha });
    models.draw('gate', offset(at, 0, 0, -2), {
      scale: scale * 0.85,
      roll: time * 0.6,
      tint: 0x6a55b8,
      alpha,
    });
  },

  beacon({ painter }, { at }) {
    painter.glow('bubble', at, 1.1, WHITE, 0.8);
    painter.glow('halo', at, 1.4, CYAN, 0.7);
  },

  wingman({ world, models, painter }, { at, radius }, entity) {
    const isResting = isWingmanResting(world, entity);
    models.draw('wingman', at, {
      scale: radius * 0.8,
      pitch: 0.15,
      tint: isResting ? 0x606880 : WHITE,
    });
    if (!isResting) painter.glow('halo', offset(at, 0, 0, 0.5), 0.5, CYAN);
  },
};
