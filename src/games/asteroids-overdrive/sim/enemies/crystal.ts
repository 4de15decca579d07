import { Lifetime } from '#components/index';
import { defineComponent, perSecond, seconds } from '#engine';
import { passingThreat } from '#systems/overdrive/enemies';
import { projectile, volley } from '#systems/overdrive/shots';
import { definePerEntitySystem } from '#systems/per-entity';
import { isInside, singleCrossing } from '../board.ts';
import type { AsteroidsEnemy, AsteroidsOverdriveWorld } from '../rules.ts';

/** A crystal that has not started to crack. */
const Uncracked = defineComponent('Uncracked', {});

const BODY = { radius: 30, loot: 7, speed: perSecond(150) };
const SPLINTER = {
  kind: 'splinter',
  speed: perSecond(260),
  muzzleDistance: 44,
  windUpTicks: seconds(1),
};
const SPLINTER_COUNT = 8;
/** A crystal starts to crack once it is this many pixels from every edge. */
const CRACKING_INSET = 170;

/** A crystal grows splinters and then fires them. Smashing the crystal first destroys its splinters. */
const cracking = definePerEntitySystem<AsteroidsOverdriveWorld>({
  name: 'cracking',
  query: [Uncracked],
  runFor(world, crystal) {
    if (!isInside(world, crystal, CRACKING_INSET)) return;
    volley(world, crystal, SPLINTER, { angle: 0, count: SPLINTER_COUNT });
    world.detach(crystal, Uncracked);
    world.attach(crystal, Lifetime, { endsAt: world.tick + SPLINTER.windUpTicks });
  },
});

export const crystal: AsteroidsEnemy = {
  kinds: {
    crystal: passingThreat(BODY, (world, entity) => world.attach(entity, Uncracked)),
    splinter: projectile({ radius: 9 }),
  },
  systems: [{ system: cracking, before: 'wind-ups' }],
};

export const crystals = singleCrossing('crystal', BODY, { cornerInset: CRACKING_INSET + 10 });
