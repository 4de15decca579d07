import { defineGame, EVERYWHERE, stat } from 'liftoff-arcade/engine';
import {
  cleanup,
  collision,
  confine,
  deathTimer,
  gravityWells,
  Level,
  movement,
  orbits,
  pickups,
  PowerUps,
  powerUpTimers,
  Score,
  scoring,
  spawner,
  steering,
} from 'liftoff-arcade/systems';
import { createBot } from './bot.ts';
import { Health, Lives } from './components.ts';
import { hazards } from './hazards.ts';
import { offerPowerUp, powerUpEffects, powerUpKinds } from './power-ups.ts';
import { spaceEvents, spaceRules, type SpaceWorld } from './rules.ts';
import { laser, ship, spawnPlayer } from './ship.ts';
import { alienFire, weaving } from './systems/aliens.ts';
import { damage, loseLife } from './systems/damage.ts';
import { cannon, laserHits } from './systems/lasers.ts';
import { levels, pace, PACED_KINDS } from './systems/pace.ts';
import { slide } from './systems/slide.ts';

export const space = defineGame<SpaceWorld>({
  id: 'space',
  dimensions: 3,
  rules: spaceRules,
  options: {},
  buttons: { fire: 'Fire' },
  events: spaceEvents,
  kinds: { player: ship, laser, ...hazards, ...powerUpKinds },
  stats: {
    score: stat(Score, 'points'),
    level: stat(Level, 'number'),
    lives: stat(Lives, 'count'),
    health: stat(Health, 'points'),
    shieldTicks: stat(PowerUps, 'shieldTicks'),
    rapidFireTicks: stat(PowerUps, 'rapidFireTicks'),
    multiplierTicks: stat(PowerUps, 'multiplierTicks'),
  },
  freezesWhileDying: false,
  capacity: () => 4096,
  populate: spawnPlayer,
  createBot,
  schedule: (rules) => ({
    input: [
      deathTimer(rules.ship.dyingTicks, loseLife),
      powerUpTimers(PowerUps),
      steering('yUp'),
      cannon,
    ],
    spawn: [
      pace,
      spawner([
        // The `pace` system sets these kinds' intervals from the level.
        ...PACED_KINDS.map((kind) => ({ kind, every: 0 })),
        { kind: 'planet', every: rules.planet.everyTicks },
        { kind: 'power-up', every: rules.powerUps.everyTicks, spawn: offerPowerUp },
      ]),
      alienFire,
    ],
    move: [gravityWells, weaving, orbits, movement, confine(rules.field)],
    collide: [collision()],
    resolve: [
      pickups(powerUpEffects),
      laserHits,
      damage,
      slide,
      scoring({
        deeds: { shot: rules.bounties },
        multiplier: (world, player) =>
          world.store(PowerUps).multiplierTicks[player] > 0 ? rules.powerUps.multiplier : 1,
      }),
      levels,
    ],
    cleanup: [cleanup({ ...EVERYWHERE, minZ: rules.farZ, maxZ: rules.behindZ })],
  }),
});
