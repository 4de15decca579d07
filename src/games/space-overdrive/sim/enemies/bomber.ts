import { Collider } from '#components/index';
import { defineComponent, float, perSecond, Position, seconds } from '#engine';
import { definePerEntitySystem } from '#systems/per-entity';
import { singleShot } from '../bolts.ts';
import { fighter, passingEnemy } from '../prefabs.ts';

/** A mine that explodes as it reaches the ship's plane, and harms within `blastRadius`. */
export const Mine = defineComponent('Mine', { blastRadius: float() }, ['blastRadius']);

const MINE = { radius: 0.7, health: 6, loot: 0, speed: perSecond(16) };
const FUSE = { blastRadius: 2.1 };

export const lobMine = singleShot('mine', { speed: MINE.speed, lead: 0.3 });

/** Sets off each mine as it comes level with the ship. */
const mineBlasts = definePerEntitySystem({
  name: 'mine-blasts',
  query: [Mine, Collider],
  runFor(world, mine) {
    const { blastRadius } = world.store(Mine);
    if (-world.store(Position).z[mine] > blastRadius[mine]) return;
    world.store(Collider).radius[mine] = blastRadius[mine];
    world.emit('detonated', mine, blastRadius[mine]);
    world.detach(mine, Mine);
  },
});

/** Lobs slow mines, which go off beside the ship. */
export const bomber = fighter('bomber', {
  radius: 1.75,
  health: 11,
  loot: 2,
  points: 110,
  windUpTicks: seconds(0.9),
  reloadTicks: seconds(2.6),
  attack: lobMine,
  kinds: { mine: passingEnemy(MINE, (world, mine) => world.attach(mine, Mine, FUSE)) },
  systems: [{ system: mineBlasts, before: 'slipstream' }],
});
