import { Shooter } from '#components/overdrive';
import { perSecond, seconds } from '#engine';
import { passingThreat } from '#systems/overdrive/enemies';
import { projectile, shooters } from '#systems/overdrive/shots';
import { isInside, singleCrossing } from '../board.ts';
import type { AsteroidsEnemy, AsteroidsOverdriveWorld } from '../rules.ts';

const BODY = { radius: 26, loot: 6, speed: perSecond(140) };
const BOLT = { kind: 'bolt', speed: perSecond(400), muzzleDistance: 34 };
const RELOAD_TICKS = seconds(1.7);
/** A saucer doesn't fire this near an edge, where a shot would form out of view. */
const FIRING_MARGIN = 70;

const raiding = shooters<AsteroidsOverdriveWorld>('raiding', BOLT, RELOAD_TICKS, (world, entity) =>
  isInside(world, entity, FIRING_MARGIN),
);

/** Crosses the board and fires bolts at the rocket. */
export const saucer: AsteroidsEnemy = {
  kinds: {
    saucer: passingThreat(BODY, (world, entity) => world.attach(entity, Shooter)),
    bolt: projectile({ radius: 9 }),
  },
  systems: [{ system: raiding, before: 'wind-ups' }],
};

export const saucers = singleCrossing('saucer', BODY, { cornerInset: 130 });
