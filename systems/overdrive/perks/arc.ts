import { NO_ENTITY } from '#engine';
import { distanceTo } from '../../positions.ts';
import { shatter, SHATTERABLE } from '../breaking.ts';
import { definePerk } from '../perk.ts';
import { canHarm } from '../threats.ts';

/** When the chain fills a level, lightning breaks the nearest threats: one per perk level. */
export const arc = definePerk<{ arc: { range: number } }>({
  id: 'arc',
  name: 'Arc',
  text: 'Your chain throws lightning',
  priority: 2,
  on: {
    chainUp(world, event, level) {
      for (let bolt = 0; bolt < level; bolt++) {
        let [nearest, least] = [NO_ENTITY, world.rules.arc.range];
        for (const entity of world.query(SHATTERABLE)) {
          const distance = distanceTo(world, entity, event);
          if (canHarm(world, entity) && distance < least) [nearest, least] = [entity, distance];
        }
        if (nearest === NO_ENTITY) return;
        world.emit('zapped', nearest);
        shatter(world, nearest);
      }
    },
  },
});
