import { Shield } from '#components/index';
import { Chain } from '#components/overdrive';
import { IN_PLAY } from '#engine';
import { raiseShield } from '#systems/overdrive/hearts';
import { stageNumber } from '#systems/overdrive/stages';
import { definePerEntitySystem } from '#systems/per-entity';
import type { AsteroidsOverdriveWorld } from '../rules.ts';

/** Filling the chain raises a shield, once in a stage, so that hiding is not the only way to last. */
export const chainShield = definePerEntitySystem<AsteroidsOverdriveWorld>({
  name: 'chain-shield',
  query: [Chain],
  runFor(world, holder) {
    if (!world.events.has('chainUp')) return;
    const { level, shieldedInStage } = world.store(Chain);
    const isFull = level[holder] >= world.rules.chain.eventsPerLevel.length;
    if (!isFull || shieldedInStage[holder] === stageNumber(world)) return;
    for (const player of world.query(IN_PLAY)) {
      if (world.store(Shield).hitsLeft[player] > 0) continue;
      shieldedInStage[holder] = stageNumber(world);
      raiseShield(world, player);
    }
  },
});
