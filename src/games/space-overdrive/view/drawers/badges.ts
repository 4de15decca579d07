import { Elite, Marked } from '#components/overdrive';
import { offset } from '#view/space-3d/painter';
import { GOLD } from '../colours.ts';
import type { Drawer } from './context.ts';

/** An elite wears a crown and a collar of spikes. An enemy with a bounty is ringed with gems. */
export const drawBadges: Drawer = ({ world, models, painter, time }, body, entity) => {
  const { at, radius, growth, alpha } = body;
  const size = radius * growth;
  if (world.has(entity, Elite)) {
    models.draw('crown', offset(at, 0, 0.95 * size, size), { scale: 0.95 * size, alpha });
    models.draw('collar', offset(at, 0, 0, -size), { scale: 1.15 * size, roll: 0.5 * time, alpha });
  }
  if (world.has(entity, Marked)) {
    models.draw('prize', offset(at, 0, 0, size), { scale: 1.2 * size, roll: -time, alpha });
    painter.glow('halo', offset(at, 0, 0, -size), 3 * size, GOLD, 0.5 * alpha);
  }
};
