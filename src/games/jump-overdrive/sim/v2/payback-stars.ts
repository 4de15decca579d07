import { Hearts } from '#components/overdrive';
import { perkLevel } from '#systems/overdrive/perk';
import { payback } from '#systems/overdrive/perks/payback';
import { definePerEntitySystem } from '#systems/per-entity';
import { positionOf } from '#systems/positions';
import type { JumpOverdriveWorld } from '../rules.ts';

/** Too few to refill the chain, or a hit would pay better than climbing. */
const STARS = { base: 7, perLevel: 3 };
/** After a fall, the stars hang this far above the view's bottom, in the balloon's way. */
const LEAST_HEIGHT = 120;

/** In the tower a shock wave seldom finds a monster, so Payback's also shakes stars loose. */
export const paybackStars = definePerEntitySystem<JumpOverdriveWorld>({
  name: 'payback-stars',
  query: [Hearts],
  runFor(world, fox) {
    const { stats, rules } = world;
    const hit = world.eventsFor(fox, 'hit').at(0) ?? world.eventsFor(fox, 'shieldLost').at(0);
    const level = hit ? perkLevel(world, fox, payback.id) : 0;
    if (!hit || level === 0) return;
    const { x, y } = positionOf(world, fox);
    const lowest = stats.cameraY + rules.view.height - LEAST_HEIGHT;
    world.emitAfter(
      { ...hit, x, y: Math.min(y, lowest) },
      'spilled',
      STARS.base + STARS.perLevel * level,
    );
  },
});
