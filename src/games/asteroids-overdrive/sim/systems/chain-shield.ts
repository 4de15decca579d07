import { Shield } from '#components/index';
import { Chain } from '#components/overdrive';
import { raiseShield } from '#systems/overdrive/hearts';
import { stageNumber } from '#systems/overdrive/stages';
import { definePerEntitySystem } from '#systems/per-entity';
import type { AsteroidsOverdriveWorld } from '../rules.ts';

/** Filling the chain raises a shield, once in a stage, so that hiding is not the only way to last. */
export const chainShield = definePerEntitySystem<AsteroidsOverdriveWorld>({
  name: 'chain-shield',
  query: [Chain, Shield],
  runFor(world, player) {
    if (!world.events.has('chainUp')) return;
    const { level, shieldedInStage } = world.store(Chain);
    const { hitsLeft } = world.store(Shield);
    const isFull = level[player] >= world.rules.chain.eventsPerLevel.length;
    if (!isFull || hitsLeft[player] > 0 || shieldedInStage[player] === stageNumber(world)) return;
    shieldedInStage[player] = stageNumber(world);
    raiseShield(world, player);
  },
});
