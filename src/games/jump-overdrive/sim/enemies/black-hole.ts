import { GravityWell } from '#components/index';
import { attachThreat } from '#systems/overdrive/enemies';
import { placeInView } from '#systems/platformer/prefabs';
import type { JumpEnemy } from '../rules.ts';
import { floating } from '../tower/legend.ts';

const BODY = { radius: 24 };
/** The pull is a quarter of the fox's speed, so the fox can always steer out. */
const WELL = { gravityRadius: 130, pull: 1.5 };

export const blackHole: JumpEnemy = {
  rules: { legend: { '@': floating('blackHole') } },
  kinds: {
    blackHole(world, entity) {
      placeInView(world, entity, 2 * BODY.radius);
      attachThreat(world, entity, BODY);
      world.attach(entity, GravityWell, WELL);
    },
  },
};
