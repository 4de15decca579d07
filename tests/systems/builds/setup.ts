import { startV2 } from '../../support/builds.ts';
import { armed, bring, fly, put } from '../../support/overdrive.ts';
import { byId } from '../../support/runs.ts';

export const calm = (perks) => startV2('asteroids-overdrive', { perks, off: ['stages'] });
export const FOX_RECHARGE = 1.1;
export const DASH = { fire: true };

/** A harmful rock at rest, this far from the player. */
export function rockAt(run, dx, dy = 0, kind = 'pebble') {
  const [id] = armed(run, kind);
  bring(run, id, dx, dy);
  return id;
}

export function gather(run, count) {
  for (let i = 0; i < count; i++) put(run, 'gem');
  return fly(run, 1);
}

/** Fills a level of the chain by grazing two rocks, which are then taken away. */
export function fillChain(run) {
  run.editStats({ chain: 1 });
  const ids = armed(run, 'hail', 2);
  for (const id of ids) bring(run, id, 0, 55);
  const events = fly(run, 1);
  for (const id of ids) if (byId(run, id)) run.remove(id);
  return events;
}
