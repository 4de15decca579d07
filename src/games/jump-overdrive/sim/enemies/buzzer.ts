import { monster } from '../prefabs.ts';
import type { JumpEnemy } from '../rules.ts';
import { floating } from '../tower/legend.ts';

/** A monster that flies from one side of the view to the other. */
export const buzzer: JumpEnemy = {
  rules: { legend: { b: floating('buzzer') } },
  kinds: { buzzer: monster({ radius: 19, loot: 3, speed: 1.7 }) },
};
