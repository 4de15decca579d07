import { defineGame, stat, switchStat } from 'liftoff-arcade/engine';
import {
  cleanup,
  collision,
  confine,
  deathTimer,
  endRun,
  Level,
  lifetime,
  movement,
  pickups,
  Score,
  scoring,
  Shield,
  spawner,
  steering,
} from 'liftoff-arcade/systems';
import { createBot } from './bot.ts';
import { asteroid, Danger, difficultyOf, pickup, rocket, spawnPlayer } from './prefabs.ts';
import { asteroidsEvents, asteroidsRules, type AsteroidsWorld } from './rules.ts';
import { impacts } from './systems/impacts.ts';

export const asteroids = defineGame<AsteroidsWorld>({
  id: 'asteroids',
  dimensions: 2,
  rules: asteroidsRules,
  options: { difficulty: { choices: Object.keys(asteroidsRules.difficulties), initial: 'medium' } },
  buttons: {},
  events: asteroidsEvents,
  kinds: { player: rocket, asteroid, portal: pickup, shield: pickup },
  stats: {
    score: stat(Score, 'points'),
    level: stat(Level, 'number'),
    danger: stat(Danger, 'rating'),
    shielded: switchStat(Shield, 'hitsLeft'),
  },
  freezesWhileDying: true,
  capacity: () => 4096,
  populate: spawnPlayer,
  createBot,
  schedule: (rules) => ({
    input: [deathTimer(rules.rocket.dyingTicks, endRun), steering('yDown')],
    spawn: [
      spawner([
        { kind: 'asteroid', every: (world) => difficultyOf(world).asteroidEveryTicks },
        { kind: 'portal', every: rules.portal.everyTicks },
        { kind: 'shield', every: rules.shield.everyTicks },
      ]),
    ],
    move: [movement, confine(rules.board)],
    collide: [collision()],
    resolve: [
      pickups({
        portal(world, player) {
          const level = (world.store(Level).number[player] += rules.portal.levels);
          world.store(Danger).rating[player] += rules.portal.danger;
          world.emit('levelUp', player, level);
        },
        shield: (world, player) => world.attach(player, Shield, { hitsLeft: 1 }),
      }),
      impacts,
      scoring({
        pointsPerTick: ({ tick }) =>
          tick % rules.survival.everyTicks === 0 ? rules.survival.points : 0,
      }),
    ],
    cleanup: [lifetime, cleanup(rules.board)],
  }),
});
