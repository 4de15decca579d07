import { impacts } from '../../../systems/asteroids/impacts.ts';
import { cleanup } from '../../../systems/cleanup.ts';
import { collision } from '../../../systems/collision/index.ts';
import { deathTimer, endRun } from '../../../systems/death.ts';
import { confine } from '../../../systems/edges.ts';
import { lifetime } from '../../../systems/lifetime.ts';
import { movement } from '../../../systems/movement.ts';
import { pickups } from '../../../systems/pickups.ts';
import { scoring } from '../../../systems/scoring.ts';
import { spawner } from '../../../systems/spawner.ts';
import { steering } from '../../../systems/steering.ts';
import type { AsteroidsWorld } from '../../components/asteroids.ts';
import { defineGame, type GameDefinition, type Prefab } from '../../engine/game.ts';
import { createAsteroidsBot } from './bot.ts';
import { spawnAsteroid, spawnPickup, spawnRocket } from './prefabs.ts';
import { asteroidsRules, type AsteroidsRules } from './rules.ts';

function defineAsteroids(rulesVersion: number, rules: AsteroidsRules): GameDefinition {
  const prefabs = {
    player: (world) => spawnRocket(world, rules),
    asteroid: (world) => spawnAsteroid(world, rules),
    portal: (world) => spawnPickup(world, rules, 'portal'),
    shield: (world) => spawnPickup(world, rules, 'shield'),
  } satisfies Record<string, Prefab<AsteroidsWorld>>;

  return defineGame<AsteroidsWorld>({
    id: 'asteroids',
    rulesVersion,
    dimensions: 2,
    options: { difficulty: { choices: Object.keys(rules.difficulties), initial: 'medium' } },
    freezesWhileDying: true,
    capacity: () => 4096,
    startingStats: ({ difficulty }) => ({
      score: 0,
      level: 1,
      danger: rules.difficulties[difficulty].danger,
      shielded: false,
    }),
    prefabs,
    populate: prefabs.player,
    createBot: () => createAsteroidsBot(rules),
    schedule: {
      input: [deathTimer(rules.rocket.dyingTicks, endRun), steering('yDown')],
      spawn: [
        spawner([
          {
            every: (world) => rules.difficulties[world.options.difficulty].asteroidEveryTicks,
            spawn: prefabs.asteroid,
          },
          { every: () => rules.portal.everyTicks, spawn: prefabs.portal },
          { every: () => rules.shield.everyTicks, spawn: prefabs.shield },
        ]),
      ],
      move: [movement, confine(rules.board)],
      collide: [collision()],
      resolve: [
        pickups({
          portal(world) {
            world.stats.level += rules.portal.levels;
            world.stats.danger += rules.portal.danger;
            world.emit('levelUp', world.player, world.stats.level);
          },
          shield(world) {
            world.stats.shielded = true;
          },
        }),
        impacts,
        scoring({
          steady: {
            points: rules.survival.points,
            when: (world) => world.tick % rules.survival.everyTicks === 0,
          },
        }),
      ],
      cleanup: [lifetime, cleanup(rules.board)],
    },
  });
}

export const asteroids = defineAsteroids(1, asteroidsRules);
