import { clamp, defineSystem, type World } from 'liftoff-arcade/engine';
import { definePerEntitySystem, Level, Score, SpawnTimer } from 'liftoff-arcade/systems';
import { EarnedLevel } from '../components.ts';
import type { SpaceRules, SpaceWorld } from '../rules.ts';

/** The kinds whose rate the level sets. They must be the spawner's first sources. */
export const PACED_KINDS = ['meteor', 'alien', 'comet'] as const;

/** The factor on hazards' speed. It rises with the level, and past the last level with the score. */
export function speedFactor(world: World, rules: SpaceRules): number {
  const steps = stepsPastLastLevel(world, rules);
  return levelOf(world, rules).speed + steps * rules.pastLastLevel.speed;
}

/** Sets the level when the score crosses a threshold. In between, an edited level stays. */
export const levels = definePerEntitySystem<SpaceWorld>({
  name: 'levels',
  query: [Score, Level, EarnedLevel],
  runFor(world, ship) {
    const table = world.rules.levels;
    const { points } = world.store(Score);
    const shown = world.store(Level).number;
    const earned = world.store(EarnedLevel).number;
    let level = 1;
    while (level < table.length && points[ship] >= table[level].fromScore) level++;
    if (level === earned[ship]) return;
    if (level > shown[ship]) world.emit('levelUp', ship, level);
    shown[ship] = earned[ship] = level;
  },
});

/** Spawns hazards more often as the level rises. */
export const pace = defineSystem<SpaceWorld>({
  name: 'pace',
  query: [SpawnTimer],
  run(world, timers) {
    const { rules } = world;
    const { source, interval } = world.store(SpawnTimer);
    const level = world.stats.level;
    const steps = stepsPastLastLevel(world, rules);
    const wanted = levelOf(world, rules).rate + steps * rules.pastLastLevel.rate;
    const factor = Math.min(wanted, rules.pastLastLevel.topRate);
    for (const timer of timers) {
      if (source[timer] >= PACED_KINDS.length) continue;
      const { fromLevel, rate } = rules[PACED_KINDS[source[timer]]];
      interval[timer] = level < fromLevel ? 0 : 1 / (rate * factor);
    }
  },
});

function levelOf(world: World, { levels }: SpaceRules): SpaceRules['levels'][number] {
  const level = Math.floor(world.store(Level).number[world.player]);
  return levels[clamp(level, 1, levels.length) - 1];
}

/** How many whole steps of `pastLastLevel.points` the score is past the last level. */
function stepsPastLastLevel(world: World, { levels, pastLastLevel }: SpaceRules): number {
  const pointsPast = world.store(Score).points[world.player] - levels[levels.length - 1].fromScore;
  return Math.floor(Math.max(0, pointsPast) / pastLastLevel.points);
}
