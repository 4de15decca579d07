import { Boss, Threat } from '#components/overdrive';
import { defineComponent, defineSystem, int, seconds } from '#engine';
import { endOvertime, startOvertime } from '#systems/overdrive/stages';
import { Climb } from '../components.ts';

/** The last tick on which a fox gained height, or a boss barred the way. */
const LastClimb = defineComponent('LastClimb', { at: int() });

const LONGEST_STALL_TICKS = seconds(50);

/** Nothing scores once the ink rises in a boss fight, until it is won, or in a long stall, until it ends. */
export const overtime = defineSystem({
  name: 'overtime',
  query: [Boss, Threat],
  setup: (world) => world.spawnBookkeeping('lastClimb', LastClimb, { at: world.tick }),
  run(world, bosses) {
    const { at } = world.store(LastClimb);
    const holder = world.holderOf(LastClimb);
    const hasClimbed = world.resource(Climb).steps > 0;
    if (hasClimbed || bosses.length > 0) at[holder] = world.tick;
    if (bosses.length > 0) {
      if (world.events.has('inkRose')) startOvertime(world);
    } else if (hasClimbed) endOvertime(world);
    else if (world.tick - at[holder] > LONGEST_STALL_TICKS) startOvertime(world);
  },
});
