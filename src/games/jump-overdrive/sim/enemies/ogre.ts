import { monster } from '../prefabs.ts';
import type { JumpEnemy } from '../rules.ts';
import { floating } from '../tower/legend.ts';

/** A large monster that drifts from side to side, and takes three strikes. */
export const ogre: JumpEnemy = {
  rules: { legend: { G: floating('ogre') } },
  kinds: { ogre: monster({ radius: 38, loot: 9, health: 3, speed: 0.6 }) },
};
