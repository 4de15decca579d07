import { Shooter } from '#components/overdrive';
import { seconds } from '#engine';
import { projectile, shooters } from '#systems/overdrive/shots';
import { isInView, monster } from '../prefabs.ts';
import type { JumpEnemy } from '../rules.ts';
import { floating } from '../tower/legend.ts';

const BODY = { radius: 22, loot: 5 };
/** Spit gets no faster in later stages, where two spitters at once would leave no way up. */
const SPIT = { kind: 'spit', speed: 3.8, muzzleDistance: 28 };
const RELOAD_TICKS = seconds(1.6);

const spitting = shooters('spitting', SPIT, RELOAD_TICKS, isInView);

/** A monster that stays still, and spits at the fox while in view. */
export const spitter: JumpEnemy = {
  rules: { legend: { s: floating('spitter') } },
  kinds: {
    spitter: monster(BODY, (world, entity) => world.attach(entity, Shooter)),
    spit: projectile({ radius: 8 }),
  },
  systems: [{ system: spitting, before: 'wind-ups' }],
};
