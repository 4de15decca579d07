import { cleanup } from '../../../systems/cleanup.ts';
import { collision } from '../../../systems/collision/index.ts';
import { deathTimer } from '../../../systems/death.ts';
import { confine } from '../../../systems/edges.ts';
import { movement } from '../../../systems/movement.ts';
import { pickups } from '../../../systems/pickups.ts';
import { powerUpTimers } from '../../../systems/power-up-timers.ts';
import { scoring } from '../../../systems/scoring.ts';
import { alienFire, weaving } from '../../../systems/space/aliens.ts';
import { cannon } from '../../../systems/space/cannon.ts';
import { damage } from '../../../systems/space/damage.ts';
import { gravityWells } from '../../../systems/space/gravity-wells.ts';
import { laserHits } from '../../../systems/space/laser-hits.ts';
import { levels } from '../../../systems/space/levels.ts';
import { loseLife } from '../../../systems/space/lives.ts';
import { orbits } from '../../../systems/space/orbits.ts';
import { slide } from '../../../systems/space/slide.ts';
import { spawner, type Source } from '../../../systems/spawner.ts';
import { steering } from '../../../systems/steering.ts';
import { POWER_UP_TIMERS, type SpaceWorld } from '../../components/space.ts';
import { EVERYWHERE } from '../../engine/area.ts';
import { defineGame, type GameDefinition, type Prefab } from '../../engine/game.ts';
import { createSpaceBot } from './bot.ts';
import * as hazards from './hazards.ts';
import { paceFactor, paceStage } from './pace.ts';
import { offerPowerUp, powerUpEffects, spawnPowerUp } from './power-ups.ts';
import { spaceRules, type SpaceRules } from './rules.ts';
import { spawnLaser, spawnShip } from './ship.ts';

function defineSpace(rulesVersion: number, rules: SpaceRules): GameDefinition {
  const { ship, powerUps } = rules;
  const prefabs = {
    player: (world) => spawnShip(world, rules),
    laser: (world) => spawnLaser(world, rules),
    meteor: (world) => hazards.spawnMeteor(world, rules),
    alien: (world) => hazards.spawnAlien(world, rules),
    alienBolt: (world) => hazards.spawnBolt(world, rules, { x: 0, y: 0, z: rules.farZ }),
    comet: (world) => hazards.spawnComet(world, rules),
    planet: (world) => hazards.spawnPlanet(world, rules),
    moon: (world) => hazards.spawnMoon(world, rules),
    extraLife: (world) => spawnPowerUp(world, rules, 'extraLife'),
    health: (world) => spawnPowerUp(world, rules, 'health'),
    shield: (world) => spawnPowerUp(world, rules, 'shield'),
    rapidFire: (world) => spawnPowerUp(world, rules, 'rapidFire'),
    scoreMultiplier: (world) => spawnPowerUp(world, rules, 'scoreMultiplier'),
  } satisfies Record<string, Prefab<SpaceWorld>>;

  const byLevel = (kind: 'meteor' | 'alien' | 'comet'): Source<SpaceWorld> => ({
    every: ({ stats }) =>
      stats.level < rules[kind].fromLevel
        ? Infinity
        : 1 / (rules[kind].rate * paceFactor('rate', stats, rules)),
    spawn: prefabs[kind],
  });

  return defineGame<SpaceWorld>({
    id: 'space',
    rulesVersion,
    dimensions: 3,
    options: {},
    freezesWhileDying: false,
    capacity: () => 4096,
    startingStats: () => ({
      score: 0,
      level: 1,
      lives: ship.lives,
      health: ship.health,
      shieldTicks: 0,
      rapidFireTicks: 0,
      multiplierTicks: 0,
    }),
    prefabs,
    populate: prefabs.player,
    createBot: (seed) => createSpaceBot(rules, seed),
    schedule: {
      input: [
        deathTimer(ship.dyingTicks, (world) => loseLife(world, ship)),
        powerUpTimers(POWER_UP_TIMERS),
        steering('yUp'),
        cannon(rules.laser, prefabs.laser),
      ],
      spawn: [
        spawner(
          [
            byLevel('meteor'),
            byLevel('alien'),
            byLevel('comet'),
            { every: () => rules.planet.everyTicks, spawn: prefabs.planet },
            { every: () => powerUps.everyTicks, spawn: (world) => offerPowerUp(world, rules) },
          ],
          paceStage,
        ),
        alienFire(rules.alienBolt, (world, alien) => {
          hazards.spawnBolt(world, rules, hazards.positionOf(world, alien));
        }),
      ],
      move: [gravityWells, weaving(rules.weave), orbits, movement, confine(rules.field)],
      collide: [collision()],
      resolve: [
        pickups(powerUpEffects(rules)),
        laserHits,
        damage,
        slide(rules.field),
        scoring({
          bounties: rules.bounties,
          multiplier: ({ stats }) => (stats.multiplierTicks > 0 ? powerUps.multiplier : 1),
        }),
        levels(rules.levels),
      ],
      cleanup: [cleanup({ ...EVERYWHERE, minZ: rules.farZ, maxZ: rules.behindZ })],
    },
  });
}

export const space = defineSpace(1, spaceRules);
