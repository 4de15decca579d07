import { burst } from '../breaking.ts';
import { definePerk } from '../perk.ts';

export const blast = definePerk<{ blast: { radius: number; radiusPerLevel: number } }>({
  id: 'blast',
  name: 'Blast',
  text: 'What you smash explodes',
  priority: 4,
  on: {
    smashed(world, _player, level, event) {
      const { radius, radiusPerLevel } = world.rules.blast;
      burst(world, event, radius + radiusPerLevel * (level - 1));
    },
  },
});
