import { Boss, Threat } from '#components/overdrive';
import { defineSystem } from '#engine';
import { startOvertime } from '#systems/overdrive/stages';

/** Once the ink rises in a boss fight, nothing scores until the boss is beaten. */
export const bossOvertime = defineSystem({
  name: 'boss-overtime',
  query: [Boss, Threat],
  run(world, bosses) {
    if (bosses.length > 0 && world.events.has('inkRose')) startOvertime(world);
  },
});
