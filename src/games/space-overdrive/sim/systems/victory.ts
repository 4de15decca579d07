import { Hearts, Victory } from '#components/overdrive';
import { endRun } from '#systems/death';
import { claimVictory } from '#systems/overdrive/victory';
import { definePerEntitySystem } from '#systems/per-entity';
import type { SpaceOverdriveWorld } from '../rules.ts';

/** Sets `won` as the last boss goes down, scores the hearts that are left, and ends the run. */
export const victory = definePerEntitySystem<SpaceOverdriveWorld>({
  name: 'victory',
  query: [Victory],
  runFor(world, holder) {
    const { ticks, endingTicks } = world.rules.victory;
    const { isWon, since } = world.store(Victory);
    const { count, most } = world.store(Hearts);
    if (world.status !== 'playing') return;
    if (isWon[holder] && world.tick >= since[holder] + ticks + endingTicks) {
      endRun(world);
      // Skips the tick's later systems, such as scoring. Saved replays of a win depend on that.
      world.isTickCutShort = true;
    }
    if (!claimVictory(world, holder)) return;
    for (const ship of world.players) {
      for (let heart = 0; heart < Math.min(count[ship], most[ship]); heart++) {
        world.emit('heartKept', ship);
      }
    }
  },
});
