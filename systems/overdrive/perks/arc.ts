import { positionOf } from '../../positions.ts';
import { zapNearest } from '../breaking.ts';
import { definePerk } from '../perk.ts';

/** When the chain fills a level, lightning breaks the nearest threats: one per perk level. */
export const arc = definePerk<{ arc: { range: number } }>({
  id: 'arc',
  name: 'Arc',
  text: 'Your chain throws lightning',
  priority: 2,
  on: {
    chainUp(world, player, level) {
      const from = positionOf(world, player);
      for (let bolt = 0; bolt < level; bolt++) zapNearest(world, from, world.rules.arc.range);
    },
  },
});
