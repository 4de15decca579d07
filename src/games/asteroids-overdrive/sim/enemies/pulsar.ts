import { perSecond } from '#engine';
import { orbit } from '#systems/orbits';
import { attachBoss, attachPiece, type Attack, type BossPhases } from '#systems/overdrive/bosses';
import { attachThreat } from '#systems/overdrive/enemies';
import { fan, projectile, ring, spiral } from '#systems/overdrive/shots';
import type { AsteroidsEnemy, AsteroidsOverdriveWorld } from '../rules.ts';
import { arriveAndRoam } from '../systems/roaming.ts';
import { comets } from './comet.ts';

/** Like each of `SHARDS`, the core can be struck only in its `phase`, from `opensAfterSeconds` into it. */
const CORE = { radius: 64, phase: 3, opensAfterSeconds: 2.5, health: 4, secondsBetweenStrikes: 2 };
/** It keeps near the middle, so that its shards stay in reach. For the fields, see `Roaming`. */
const ROAMING = { speed: perSecond(35), turn: perSecond(0.25), margin: 335 };
const ARRIVAL_SPEED = perSecond(600);
/** Each of the two arms is a line of beads, at these distances from the centre. */
const ARM = { distances: [98, 136, 174, 212], turnsPerTick: perSecond(0.07) };
const RAY = { radius: 15 };
const SHARD = { radius: 26 };
const INNER_ORBIT = { radius: 170, turnsPerTick: ARM.turnsPerTick };
const OUTER_ORBIT = { radius: 275, turnsPerTick: perSecond(-0.04) };
/** The first two ride between the arms, and the others circle the other way outside them. */
const SHARDS = [
  { phase: 1, opensAfterSeconds: 3, path: { ...INNER_ORBIT, angle: 0.25 } },
  { phase: 1, opensAfterSeconds: 5, path: { ...INNER_ORBIT, angle: 0.75 } },
  { phase: 2, opensAfterSeconds: 2, path: { ...OUTER_ORBIT, angle: 0 } },
  { phase: 2, opensAfterSeconds: 4, path: { ...OUTER_ORBIT, angle: 1 / 3 } },
  { phase: 2, opensAfterSeconds: 6, path: { ...OUTER_ORBIT, angle: 2 / 3 } },
];
const PULSE = { kind: 'pulse', speed: perSecond(250), muzzleDistance: 80, spread: 0.05 };

function callComets(count: number): Attack<AsteroidsOverdriveWorld> {
  return (world) => comets(count)(world, world.random('pulsar'), 0);
}

const phases: BossPhases<AsteroidsOverdriveWorld> = [
  [
    { attack: spiral(PULSE, { count: 14, gapTicks: 5 }), pauseSeconds: 1.7 },
    { attack: fan(PULSE, { count: 5 }), pauseSeconds: 1.1 },
  ],
  [
    { attack: callComets(2), pauseSeconds: 1 },
    { attack: spiral(PULSE, { count: 18, gapTicks: 4 }), pauseSeconds: 1.6 },
    { attack: ring(PULSE, { count: 14 }), pauseSeconds: 1.1 },
  ],
  [
    { attack: spiral(PULSE, { count: 22, gapTicks: 3 }), pauseSeconds: 1.3 },
    { attack: callComets(3), pauseSeconds: 1 },
    { attack: fan(PULSE, { count: 7 }), pauseSeconds: 1 },
  ],
];

/** The last boss: a collapsed star, which sweeps the board with two arms of light. */
export const pulsar: AsteroidsEnemy = {
  rules: {
    bossPhases: { pulsar: phases },
    extraBossMoves: { pulsar: { attack: ring(PULSE, { count: 20 }), pauseSeconds: 0.6 } },
  },
  kinds: {
    pulsar(world, entity) {
      attachThreat(world, entity, CORE);
      attachBoss(world, entity, CORE);
      arriveAndRoam(world, entity, ROAMING, {
        distance: 1.5 * OUTER_ORBIT.radius,
        speed: ARRIVAL_SPEED,
      });
      for (const angle of [0, 0.5]) {
        for (const radius of ARM.distances) {
          const bead = world.spawn('pulsarRay');
          attachPiece(world, bead, entity);
          orbit(world, bead, entity, { radius, angle, turnsPerTick: ARM.turnsPerTick });
        }
      }
      for (const { path, ...weakness } of SHARDS) {
        const shard = world.spawn('pulsarShard');
        attachPiece(world, shard, entity, { ...weakness, secondsBetweenStrikes: 1.2 });
        orbit(world, shard, entity, path);
      }
    },
    pulsarRay: (world, entity) => attachThreat(world, entity, RAY),
    pulsarShard: (world, entity) => attachThreat(world, entity, SHARD),
    pulse: projectile({ radius: 10 }),
  },
};
