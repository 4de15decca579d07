import { Boss, Hearts } from '#components/overdrive';
import type { OverdriveWorld } from '#systems/overdrive/rules';
import type { Mood } from '../audio/song.ts';
import { BOSSES } from './draw-context.ts';

/** The levels of the chain at which the music gains a layer. */
const LAYER_LEVELS = [1, 2, 4, 7];

/** The music grows with the chain, thins on the last heart, and rises with a boss's phases. */
export function moodOf(world: OverdriveWorld): Omit<Mood, 'variation'> {
  const { chain, hearts } = world.stats;
  // A twist that allows only one heart would otherwise thin the whole run.
  const isLastHeart = hearts <= 1 && world.store(Hearts).most[world.player] > 1;
  const boss = world.query(BOSSES).at(0);
  return {
    intensity: isLastHeart ? 0 : LAYER_LEVELS.filter((level) => chain >= level).length,
    bossPhase: boss === undefined ? 0 : world.store(Boss).phase[boss],
  };
}
