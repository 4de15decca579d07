// `liftoff-arcade/systems`. Whatever is exported here is promised for good, so it is only what
// docs/engine.md uses.
import * as edges from '../../systems/edges.ts';
import * as steered from '../../systems/steering.ts';
import type { Area } from '../engine/area.ts';
import { checkOption } from '../engine/options.ts';
import type { System } from '../engine/system.ts';
import { AreaSchema, check } from './checks.ts';

export { Contacts } from '../../systems/collision/contacts.ts';
export { collision } from '../../systems/collision/index.ts';
export { endRun } from '../../systems/death.ts';
export { lifetime } from '../../systems/lifetime.ts';
export { movement } from '../../systems/movement.ts';
export { scoring } from '../../systems/scoring.ts';
export { spawner } from '../../systems/spawner.ts';
export { Collider, Confined, Group, Lifetime, Score, Steered } from '../components/index.ts';

export function confine(area: Area): System {
  check('The area for confine', AreaSchema, area);
  return edges.confine(area);
}

export function steering(axis: 'yDown' | 'yUp'): System {
  checkOption('axis for steering', { choices: ['yDown', 'yUp'] }, axis);
  return steered.steering(axis);
}
