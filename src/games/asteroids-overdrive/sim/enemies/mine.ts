import { Collider, Lifetime } from '#components/index';
import { Breakable } from '#components/overdrive';
import { defineComponent, float, int, NEVER, perSecond, seconds } from '#engine';
import { detonate } from '#systems/overdrive/breaking';
import { passingThreat } from '#systems/overdrive/enemies';
import { canHarm } from '#systems/overdrive/threats';
import { definePerEntitySystem } from '#systems/per-entity';
import { nearestPlayer } from '#systems/players';
import { distanceTo, positionOf } from '#systems/positions';
import { isInside, singleCrossing } from '../board.ts';
import type { AsteroidsEnemy, AsteroidsOverdriveWorld } from '../rules.ts';

/** Is lit by a player within `trigger` pixels, and explodes `ticks` later, on the tick `blastAt`. */
export const Fuse = defineComponent(
  'Fuse',
  { trigger: float(), ticks: int(), blastAt: int(NEVER), blastRadius: float() },
  ['blastAt', 'blastRadius'],
);

const BODY = { radius: 20, loot: 3, speed: perSecond(130) };
const FUSE = { trigger: 190, ticks: seconds(1.1), blastRadius: 115 };
const BLAST_TICKS = 6;

/** A mine stops when the player comes near, shows how far its blast will reach, and goes off. */
const mineFuses = definePerEntitySystem<AsteroidsOverdriveWorld>({
  name: 'mine-fuses',
  query: [Fuse],
  runFor(world, mine) {
    const { trigger, ticks, blastAt, blastRadius } = world.store(Fuse);
    if (!canHarm(world, mine)) return;
    if (blastAt[mine] === NEVER) {
      const isNear =
        distanceTo(world, mine, positionOf(world, nearestPlayer(world, mine))) <= trigger[mine];
      if (!isNear || !isInside(world, mine, BODY.radius)) return;
      blastAt[mine] = world.tick + ticks[mine];
      world.place(mine, { vx: 0, vy: 0 });
      world.emit('lit', mine);
    } else if (world.tick === blastAt[mine]) {
      world.store(Collider).radius[mine] = blastRadius[mine];
      world.detach(mine, Breakable);
      world.attach(mine, Lifetime, { endsAt: world.tick + BLAST_TICKS });
      detonate(world, mine, blastRadius[mine]);
    }
  },
});

export const mine: AsteroidsEnemy = {
  kinds: { mine: passingThreat(BODY, (world, entity) => world.attach(entity, Fuse, FUSE)) },
  systems: [{ system: mineFuses, before: 'wind-ups' }],
};

export const mines = singleCrossing('mine', BODY, { cornerInset: 90 });
