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
      for (let bolt = 0; bolt < level; bolt++) zapNearest(world, player, world.rules.arc.range);
    },
  },
});
